// Runs a TypeScript command from a bundle that is kept until one of its sources changes: a loader such as tsx
// takes longer to start than a small data set takes to score. Usage: node scripts/launch.js <command.ts> [arguments]
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const FOLDER = fileURLToPath(new URL('../.cache/commands', import.meta.url));
process.argv.splice(1, 1);
const command = resolve(process.argv[1]);
const recordPath = join(FOLDER, `${basename(command)}.json`);

/** Commands may run side by side, so none must see half a file. */
function writeWhole(path, content) {
  writeFileSync(`${path}.${process.pid}`, content);
  renameSync(`${path}.${process.pid}`, path);
}

async function bundle() {
  const startedAt = Date.now();
  const { build, transform } = await import('esbuild');
  // Modules find grammars, weights and workers beside their source, not beside the bundle.
  const keepPlaces = async ({ path }) => {
    const source = readFileSync(path, 'utf8');
    if (!source.includes('import.meta')) return undefined;
    const places = { 'import.meta.url': pathToFileURL(path).href, 'import.meta.dirname': dirname(path) };
    const define = Object.fromEntries(Object.entries(places).map(([name, place]) => [name, JSON.stringify(place)]));
    return { contents: (await transform(source, { loader: 'ts', define })).code };
  };
  const { outputFiles, metafile } = await build({
    entryPoints: [command],
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    outdir: FOLDER,
    entryNames: '[name]-[hash]',
    write: false,
    metafile: true,
    logLevel: 'error',
    plugins: [{ name: 'keep-places', setup: (builder) => builder.onLoad({ filter: /\.ts$/ }, keepPlaces) }],
  });
  mkdirSync(FOLDER, { recursive: true });
  for (const { path, contents } of outputFiles) writeWhole(path, contents);
  const [entry] = Object.entries(metafile.outputs).find(([, { entryPoint }]) => resolve(entryPoint ?? '') === command);
  const record = {
    startedAt,
    entry: resolve(entry),
    sources: Object.keys(metafile.inputs).map((path) => resolve(path)),
  };
  writeWhole(recordPath, JSON.stringify(record));
  return record.entry;
}

function freshBundle() {
  try {
    const { startedAt, entry, sources } = JSON.parse(readFileSync(recordPath, 'utf8'));
    return sources.includes(command) && sources.every((path) => statSync(path).ctimeMs < startedAt) ? entry : undefined;
  } catch {
    return undefined;
  }
}

await import(pathToFileURL(freshBundle() ?? (await bundle())).href);
