import { resolve } from 'node:path';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin } from 'vite';
import { hashOf } from './content-security-policy.ts';

const MODULE = 'virtual:report-page';
const source = (path: string) => resolve(import.meta.dirname, '../src', path);

/** The viewer runs Explore's own screens and queries. These modules lead to workers and storage, which it lacks. */
const STAND_INS = new Map([
  [source('engine/client.ts'), source('features/report/viewer/frozen-engine.ts')],
  [source('engine/sessions.ts'), source('features/report/viewer/frozen-session.ts')],
  [source('storage/marks.ts'), source('features/report/viewer/frozen-session.ts')],
]);

const standAlone: EsbuildPlugin = {
  name: 'stand-alone',
  setup(builder) {
    builder.onResolve({ filter: /^\..*\.tsx?$/ }, ({ path, resolveDir, kind }) => {
      // Such as the registry's detectors, which the viewer names but never loads.
      if (kind === 'dynamic-import') return { external: true };
      const standIn = STAND_INS.get(resolve(resolveDir, path));
      return standIn ? { path: standIn } : undefined;
    });
  },
};

async function pageText(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [source('features/report/viewer/main.tsx')],
    outdir: 'unwritten',
    write: false,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    define: { 'import.meta.url': '"file:///"', 'process.env.NODE_ENV': '"production"' },
    plugins: [standAlone],
    logLevel: 'error',
  });
  const textOf = (extension: string) => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? '';
  // esbuild escapes "</script" itself. After "<!--", an HTML parser could miss the real end of the script.
  const script = textOf('.js').replaceAll('<!--', '\\x3c!--');
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>${textOf('.css')}</style>
<main id="root">This Clonescope report needs JavaScript. Save the file, and open it in a browser.</main>
<script type="module">${script}</script>
`;
}

/** Gives the app the text of a report, all but its data. */
export function reportPage(): Plugin {
  return {
    name: 'report-page',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: async (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(await pageText())};` : undefined),
  };
}
