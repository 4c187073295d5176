import { closeSync, openAsBlob, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { InputFile } from '../core/datasets/input.ts';
import { checkLimit } from '../core/datasets/limits.ts';
import { decode } from '../core/datasets/text.ts';
import { Fault, messageOf } from '../core/fault.ts';

/** Locations are bytes, since a name that came out of an old archive need not be UTF-8. */
async function inputFile(location: Buffer, path: string): Promise<InputFile> {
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
  if (root.isFile()) return [await inputFile(Buffer.from(path), basename(path))];
  if (!root.isDirectory()) throw new Fault(`"${path}" is a pipe or a device.`, 'Save its content as a file.');

  const inputs: InputFile[] = [];
  const visit = async (folder: Buffer, prefix: string, ancestors: readonly string[]) => {
    // A link back to a folder above would never end.
    const real = realpathSync.native(folder, 'latin1');
    if (ancestors.includes(real)) return;
    for (const child of readdirSync(folder, { withFileTypes: true, encoding: 'buffer' })) {
      const location = Buffer.concat([folder, Buffer.from('/'), child.name]);
      const inner = prefix + ((await decode(child.name))?.text ?? child.name);
      try {
        const target = child.isSymbolicLink() ? statSync(location) : child;
        if (target.isDirectory()) await visit(location, `${inner}/`, [...ancestors, real]);
        else if (target.isFile()) inputs.push(await inputFile(location, inner));
      } catch (error) {
        if (error instanceof Fault) throw error;
        inputs.push({ path: inner, blob: new Blob([]), failure: messageOf(error) });
      }
      checkLimit('entries', inputs.length, path);
    }
  };
  await visit(Buffer.from(path), '', []);
  return inputs;
}
