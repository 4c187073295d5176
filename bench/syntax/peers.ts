import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { peakMemory } from '../support/memory.ts';

const FOLDER = resolve('.cache/peers');
const VERSIONS = { '@dodona/dolos-lib': '3.5.1', jscpd: '5.4.3' };

const peerPath = (...parts) => join(FOLDER, 'node_modules', ...parts);
export const peerModule = (name) => import(pathToFileURL(peerPath(name, 'dist/index.js')).href);

/** The peers are for the benchmark only, so they stay out of the project's own dependencies. */
export function installPeers() {
  if (existsSync(peerPath('tree-sitter', 'build'))) return;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, 'package.json'), JSON.stringify({ private: true, dependencies: VERSIONS }));
  const env = { ...process.env, npm_config_nodedir: resolve(process.execPath, '../..') };
  const npm = (command) =>
    execSync(`npm ${command} --loglevel error`, { cwd: FOLDER, env, stdio: ['ignore', 'ignore', 'inherit'] });
  npm('install --ignore-scripts --no-audit --no-fund');
  // The binary that comes with it needs a newer C++ library than many systems have.
  npm('rebuild tree-sitter --build-from-source --ignore-scripts=false');
}

function dolos(task, input?) {
  const script = join(import.meta.dirname, 'dolos.ts');
  return JSON.parse(execFileSync(process.execPath, ['--import', 'tsx', script, ...task], { input, encoding: 'utf8' }));
}

/** Gives { pairs, seconds, bytes }, without the time that Node takes to start. */
export const dolosRanking = (folder) => dolos(['rank', folder]);

/** The pairs, each with Dolos's similarity as its score. */
export function scoredByDolos(pairs) {
  const scores = dolos(['score'], JSON.stringify(pairs));
  return pairs.map((pair, index) => ({ ...pair, score: scores[index] }));
}

/** Runs jscpd's own binary, without its launcher, and resolves to { seconds, bytes }. */
export async function jscpd(folder, ...options) {
  const build = readdirSync(peerPath()).find((name) => name.startsWith('jscpd-'));
  const start = performance.now();
  const child = spawn(peerPath(build, 'bin', 'jscpd'), [...options, '--silent', folder], { stdio: 'ignore' });
  let bytes = 0;
  const timer = setInterval(() => {
    bytes = Math.max(bytes, peakMemory(child.pid));
  }, 100);
  const [status] = await once(child, 'exit');
  clearInterval(timer);
  if (status !== 0) throw new Error(`jscpd ${options.join(' ')} failed. It needs 5 GB of free memory.`);
  return { seconds: (performance.now() - start) / 1000, bytes };
}
