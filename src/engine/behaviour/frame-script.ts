/**
 * All that the sandbox's frame runs: it starts the worker that it is sent, and passes on the port.
 * The frame inherits the page's content security policy, which allows this text by its hash.
 */
export const FRAME_SCRIPT = `onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
  worker.postMessage(null, ports);
};`;
