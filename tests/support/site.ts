import { createServer } from 'node:http';
import { resolve } from 'node:path';
import sirv from 'sirv';

export const SITE_FOLDER = resolve(process.env.CLONESCOPE_SITE ?? 'dist');
const SUB_PATH = '/some/sub-path';

/**
 * Serves the built site under a sub-path, as a static host would. Its service worker is there only with `offline`:
 * it would fetch every script for each new context, and hide requests from `route`.
 */
export async function serveSite({ isolated = true, offline = false, folder = SITE_FOLDER } = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    const isWithheld = !offline && request.url.endsWith('/service-worker.js');
    if (isWithheld || !request.url.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    if (isolated) {
      response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
      response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    }
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://localhost:${server.address().port}${SUB_PATH}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
