import { FRAME_SCRIPT } from './frame-script.ts';

/** Allows no request of any kind. It holds for the frame's worker too. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

const frames = new Map<string, HTMLIFrameElement>();

/**
 * Runs on the page, since a worker can make no frame. Without `allow-same-origin` a frame has an origin of its own,
 * and so neither the page's storage nor its DOM. With `srcdoc` it needs no request, and so no header from the host.
 */
export const frameHost = {
  open(id: string, script: string, port: MessagePort): void {
    const frame = document.createElement('iframe');
    frame.hidden = true;
    frame.sandbox.add('allow-scripts');
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
    frame.onload = () => frame.contentWindow?.postMessage(script, '*', [port]);
    frames.set(id, frame);
    document.body.append(frame);
  },

  close(id: string): void {
    frames.get(id)?.remove();
    frames.delete(id);
  },
};
