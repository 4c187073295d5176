#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import manifest from '../package.json' with { type: 'json' };
import isolation from '../src/offline/isolation.json' with { type: 'json' };
import { buildSite } from './build-site.js';

const PACKAGE = join(import.meta.dirname, '..');
const SITE = join(PACKAGE, 'dist');
const USAGE = `Usage: clonescope [--port ${manifest.config.port}]\nServes Clonescope on this machine, and prints its URL.`;

function serve(port, isChosen) {
  const files = sirv(SITE, { dev: true, etag: true });
  const server = createServer((request, response) => files(request, response.setHeaders(new Headers(isolation))));
  server.on('listening', () => console.log(`Clonescope is at http://localhost:${server.address().port}/`));
  server.on('error', (error) => {
    if (error.code !== 'EADDRINUSE' || isChosen) return fail(error);
    console.error(`Port ${port} is taken. The browser keeps studies for each port apart.`);
    server.listen(++port, '127.0.0.1');
  });
  server.listen(port, '127.0.0.1');
}

function fail(error) {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exitCode = 1;
}

try {
  const { values } = parseArgs({ options: { port: { type: 'string' }, help: { type: 'boolean', short: 'h' } } });
  if (values.help) {
    console.log(USAGE);
  } else {
    if (!existsSync(join(SITE, 'index.html'))) buildSite(PACKAGE, manifest.files);
    serve(Number(values.port ?? manifest.config.port), values.port !== undefined);
  }
} catch (error) {
  fail(error);
}
