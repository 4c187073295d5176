import { closeSync, openAsBlob, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { InputFile } from '../core/datasets/input.ts';
import { checkLimit } from '../core/datasets/limits.ts';
import { Fault } from '../core/fault.ts';

async function inputFile(location: string, path: string): Promise<InputFile> {
  return {
    path,
    blob: await openAsBlob(location),
    readSync(offset, length) {
      const descriptor = openSync(location, 'r');
      try {
        const bytes = new Uint8Array(length);
        return bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset));
      } finally {
        closeSync(descriptor);
      }
    },
  };
}

/** The file, or every file under the folder with its path from there. Nothing is read until it is needed. */
export async function readInputs(path: string): Promise<InputFile[]> {
  const root = statSync(path, { throwIfNoEntry: false });
  if (!root) throw new Fault(`There is no file or folder "${path}".`, 'Check the path.');
  if (!root.isDirectory()) return [await inputFile(path, basename(path))];

  const inputs: InputFile[] = [];
  const visit = async (folder: string, prefix: string, ancestors: readonly string[]) => {
    // A link back to a folder above would never end.
    const real = realpathSync(folder);
    if (ancestors.includes(real)) return;
    for (const child of readdirSync(folder, { withFileTypes: true })) {
      const location = join(folder, child.name);
      const target = child.isSymbolicLink() ? statSync(location, { throwIfNoEntry: false }) : child;
      if (target?.isDirectory()) await visit(location, `${prefix}${child.name}/`, [...ancestors, real]);
      else if (target?.isFile()) inputs.push(await inputFile(location, prefix + child.name));
      checkLimit('entries', inputs.length, path);
    }
  };
  await visit(path, '', []);
  return inputs;
}
