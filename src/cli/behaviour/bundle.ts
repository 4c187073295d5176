import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';

const TEXT_IMPORT = /\?(raw|bundled)$/;

const textImports: Plugin = {
  name: 'text-imports',
  setup(builder) {
    builder.onResolve({ filter: TEXT_IMPORT }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path),
      namespace: 'text',
    }));
    builder.onLoad({ filter: TEXT_IMPORT, namespace: 'text' }, async ({ path }) => {
      const file = path.replace(TEXT_IMPORT, '');
      return { contents: path.endsWith('raw') ? await readFile(file) : await bundle(file), loader: 'text' };
    });
  },
};

/** A module and all that it imports as one script, since a sandbox can load nothing. */
export async function bundle(file: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    write: false,
    minify: true,
    format: 'iife',
    target: 'es2023',
    external: ['node:*', 'ws'],
    // The runtimes would otherwise look for ways to fetch their own files.
    define: { 'import.meta.url': '""', 'globalThis.WorkerGlobalScope': 'undefined' },
    plugins: [textImports],
    logLevel: 'error',
  });
  return outputFiles[0].text;
}

/** The same for the site's build: `import script from './module.ts?bundled'`. */
export function bundledScripts() {
  return {
    name: 'bundled-scripts',
    enforce: 'pre' as const,
    async load(id: string) {
      if (!id.endsWith('?bundled')) return undefined;
      return `export default ${JSON.stringify(await bundle(id.replace(TEXT_IMPORT, '')))};`;
    },
  };
}
