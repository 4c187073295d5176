import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const FOLDER = resolve('.cache/peers');
const VERSIONS = { '@dodona/dolos-lib': '3.5.1', jscpd: '5.4.3' };

export const peerPath = (...parts) => join(FOLDER, 'node_modules', ...parts);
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

/** Resolves to { pairs, seconds, bytes }, without the time that Node takes to start. */
export const dolosRanking = (folder) => dolos(['rank', folder]);

/** The pairs, each with Dolos's similarity as its score. */
export function scoredByDolos(pairs) {
  const scores = dolos(['score'], JSON.stringify(pairs));
  return pairs.map((pair, index) => ({ ...pair, score: scores[index] }));
}
