import { readdir, readFile } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vite';
import { hashOfBytes, type Site, type SiteFile, WORKER_PATH } from '../src/offline/site.ts';

/** Whatever else lies beside the site, such as a study file, may change without a build. */
const OWN_FILES = /^(assets\/|models\/|icon[^/]*$|manifest\.webmanifest$)/;
/** These change with most builds. The large runtimes, grammars and models seldom do, and so outlive an update. */
const KEPT_ON_VISIT = /\.(m?js|css|clonescope|png)$/;

async function readSite(folder: string): Promise<Site> {
  const page = await readFile(join(folder, 'index.html'), 'utf8');
  const paths = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll('\\', '/'))
    .filter((path) => OWN_FILES.test(path))
    .sort();
  const files = paths.map(async (path): Promise<SiteFile> => {
    const content = await readFile(join(folder, path));
    const keptOn = page.includes(`"./${path}"`) ? 'install' : KEPT_ON_VISIT.test(path) ? 'visit' : 'use';
    return { path, bytes: content.length, hash: await hashOfBytes(content), keptOn };
  });
  return { page, files: await Promise.all(files) };
}

/** The worker holds the page and the list of files, so any change to the site makes browsers install it anew. */
export async function writeServiceWorker(folder: string): Promise<void> {
  await build({
    entryPoints: [resolve(import.meta.dirname, '../src/offline/service-worker.ts')],
    outfile: join(folder, WORKER_PATH),
    bundle: true,
    minify: true,
    target: 'es2023',
    define: { SITE: JSON.stringify(await readSite(folder)) },
    logLevel: 'error',
  });
}

export function serviceWorker(): Plugin {
  return { name: 'service-worker', writeBundle: ({ dir }) => writeServiceWorker(dir as string) };
}
