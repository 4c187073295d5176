import manifest from '../../../models/embedding.json' with { type: 'json' };
import type { RemoteFile } from './download.ts';

/** A model is named `id@revision`, so its name alone decides its vectors. */
export const DEFAULT_MODEL = {
  ...manifest,
  name: `${manifest.id}@${manifest.revision}`,
  bytes: manifest.files.reduce((sum, { bytes }) => sum + bytes, 0),
};

/** The default model's bare id stands for its pinned revision. */
export function pinnedName(name: string): string {
  return name === DEFAULT_MODEL.id ? DEFAULT_MODEL.name : name;
}

export function modelId(name: string): string {
  return name.split('@')[0];
}

/** `folder` is an address that ends in a slash. */
export function defaultModelFiles(folder: string): RemoteFile[] {
  return DEFAULT_MODEL.files.map((file) => ({ ...file, url: folder + file.path }));
}
