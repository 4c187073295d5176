import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { contentKey } from '../cache.ts';
import { Fault } from '../fault.ts';
import type { Job } from '../job.ts';
import { DEFAULT_MODEL } from './default-model.ts';
import { type ModelFiles, totalBytes } from './download.ts';

const SLICE_BYTES = 2 ** 22;

/** An ONNX file cannot be larger, nor could a browser run it. */
const FILE_LIMIT = 2 ** 31;

export interface FolderFile {
  /** With forward slashes, from the chosen folder down. */
  readonly path: string;
  readonly blob: Blob;
}

/** The model's own folder is the one with the topmost config.json, so its parent may be chosen too. */
function modelRoot(files: readonly FolderFile[]): string {
  const configs = files.map(({ path }) => path.split('/')).filter((parts) => parts.at(-1) === 'config.json');
  const depth = Math.min(...configs.map((parts) => parts.length));
  const roots = configs.filter((parts) => parts.length === depth).map((parts) => parts.slice(0, -1).join('/'));
  if (roots.length === 1) return roots[0];
  const cause = roots.length === 0 ? 'has no config.json, so it holds no model' : `holds ${roots.length} models`;
  throw new Fault(`The folder ${cause}.`, "Choose one model's folder, as it was downloaded from Hugging Face.");
}

/**
 * Copies the files that `pick` wants out of a folder. The model is named by the folder and a hash of those files,
 * unless they are the default model's.
 */
export async function readModelFolder(
  folder: readonly FolderFile[],
  pick: (name: string, files: FolderFile[]) => FolderFile[],
  job: Job,
): Promise<{ name: string; files: ModelFiles }> {
  const root = modelRoot(folder);
  const id = root.slice(root.lastIndexOf('/') + 1).replaceAll('@', '-');
  const inside = folder.filter(({ path }) => path.startsWith(`${root}/`));
  const picked = pick(
    id,
    inside.map(({ path, blob }) => ({ path: path.slice(root.length + 1), blob })),
  );
  const total = totalBytes(picked.map(({ blob }) => ({ bytes: blob.size })));
  if (total >= FILE_LIMIT) throw new Fault(`${id} is over 2 GB, which no browser can run.`, 'Choose a smaller model.');
  const files: Record<string, Blob> = {};
  const hashes: Record<string, string> = {};
  let done = 0;
  for (const { path, blob } of picked) {
    const hash = sha256.create();
    const slices: ArrayBuffer[] = [];
    for (let start = 0; start < blob.size; start += SLICE_BYTES) {
      const slice = await blob.slice(start, start + SLICE_BYTES).arrayBuffer();
      slices.push(slice);
      hash.update(new Uint8Array(slice));
      done += slice.byteLength;
      job.report({ stage: 'Reading the model', done, total, unit: 'bytes' });
      await job.breathe();
    }
    // A stored File may be only a reference, which breaks when the folder is moved.
    files[path] = new Blob(slices);
    hashes[path] = bytesToHex(hash.digest());
  }
  const isDefault = DEFAULT_MODEL.files.every((file) => hashes[file.path] === file.sha256);
  return { name: isDefault ? DEFAULT_MODEL.name : `${id}@${contentKey(...Object.values(hashes).sort())}`, files };
}
