import { createServer, request as forward } from 'node:http';
import { buffer } from 'node:stream/consumers';

/**
 * A proxy that sees all of a browser context's traffic, from workers and frames too.
 * It passes on only what is bound for `ports`, which maps a host to a port on this machine.
 */
export async function startRecordingProxy(ports) {
  const traffic = [];
  const record = ({ method, url, rawHeaders }, host, body = '') =>
    traffic.push({ host, method, url, text: [url, ...rawHeaders, body].join('\n') });
  const server = createServer(async (request, response) => {
    const { host, pathname, search } = new URL(request.url);
    const body = await buffer(request).catch(() => '');
    record(request, host, body);
    if (!ports[host]) return void response.writeHead(502).end();
    const { method, headers } = request;
    forward({ host: '127.0.0.1', port: ports[host], path: pathname + search, method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    )
      .on('error', () => response.destroy())
      .end(body);
  });
  server.on('connect', (request, socket) => {
    record(request, request.url);
    socket.destroy();
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    traffic,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
