import { type Remote, transfer } from 'comlink';
import { type GuestName, Sandbox } from '../../core/behaviour/sandbox/sandbox.ts';
import type { frameHost } from './frames.ts';

export type FrameHost = Remote<typeof frameHost>;

const SCRIPTS: Record<GuestName, () => Promise<{ default: string }>> = {
  javascript: () => import('../../core/behaviour/javascript/guest.ts?bundled'),
  python: () => import('../../core/behaviour/python/guest.ts?bundled'),
};

let frames: FrameHost;
let opened = 0;

export function connectFrames(host: FrameHost): void {
  frames = host;
}

export const browserSandbox = new Sandbox({
  async read(file) {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response.arrayBuffer();
  },

  async enclose(guest, onMessage) {
    const id = `${guest} ${opened++}`;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => onMessage(data);
    await frames.open(id, (await SCRIPTS[guest]()).default, transfer(port2, [port2]));
    return {
      post: (message) => port1.postMessage(message),
      close() {
        port1.close();
        void frames.close(id);
      },
    };
  },
});
