import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** A local server for sandboxed code to aim at. It counts connections, so that even half a request shows. */
export async function targetServer() {
  const server = createServer((_, response) => response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end());
  const target = { port: 0, url: '', connections: 0 };
  server.on('connection', () => target.connections++);
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  target.port = server.address().port;
  target.url = `http://127.0.0.1:${target.port}/`;
  return target;
}
