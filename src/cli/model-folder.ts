import { mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DEFAULT_MODEL } from '../core/embedding/default-model.ts';
import { downloadFiles, type ModelFiles, type RemoteFile } from '../core/embedding/download.ts';
import type { Job } from '../core/job.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The default model goes beside the site; others stay out of it. */
export function modelFolder(name: string): string {
  return name === DEFAULT_MODEL.name
    ? join(ROOT, 'public/models', DEFAULT_MODEL.id)
    : join(ROOT, '.cache/models', name);
}

export async function openFiles(folder: string, files: readonly { path: string }[]): Promise<ModelFiles> {
  return Object.fromEntries(
    await Promise.all(files.map(async ({ path }) => [path, new Blob([await readFile(join(folder, path))])])),
  );
}

/** Downloads the files that the folder lacks. Each gets its name only once it is whole and checked. */
export async function fillFolder(folder: string, files: readonly RemoteFile[], job: Job): Promise<void> {
  const sizes = await Promise.all(files.map(({ path }) => stat(join(folder, path)).catch(() => undefined)));
  const missing = files.filter(({ bytes }, index) => sizes[index]?.size !== bytes);
  for (const [path, blob] of Object.entries(await downloadFiles(missing, fetch, job))) {
    const target = join(folder, path);
    const partial = `${target}.${crypto.randomUUID()}.partial`;
    await mkdir(dirname(target), { recursive: true });
    try {
      await writeFile(partial, new Uint8Array(await blob.arrayBuffer()));
      await rename(partial, target);
    } finally {
      await rm(partial, { force: true });
    }
  }
}
