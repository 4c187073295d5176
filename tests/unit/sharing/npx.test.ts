import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../support/scratch.ts';

test('the command serves the site alone, isolated, at the URL that it prints, and names a port that is taken', async () => {
  const folder = scratchFolder();
  for (const path of ['bin', 'package.json', 'src/offline']) cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  mkdirSync(join(folder, 'dist'));
  writeFileSync(join(folder, 'dist/index.html'), 'the app');
  const command = join(folder, 'bin/clonescope.js');
  const server = spawn(process.execPath, [command, '--port', '0']);
  onTestFinished(() => void server.kill());
  const [url, port] = /http:\/\/localhost:(\d+)\//.exec(await once(server.stdout, 'data'));

  const home = await fetch(url);
  expect([await home.text(), home.headers.get('Cross-Origin-Embedder-Policy')]).toEqual(['the app', 'require-corp']);
  expect((await fetch(`${url}..%2fpackage.json`)).status).toBe(404);
  const second = spawnSync(process.execPath, [command, '--port', port], { encoding: 'utf8' });
  expect([second.status, second.stderr]).toEqual([1, expect.stringContaining('address already in use')]);
});
