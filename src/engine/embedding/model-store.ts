import { Dexie, type Table } from 'dexie';
import type { ModelFiles } from '../../core/embedding/download.ts';
import { write } from '../../storage/database.ts';

/** A model that the user downloaded, or loaded from a folder. */
export interface StoredModel {
  /** `id@revision`. */
  readonly name: string;
  readonly use: 'embedding' | 'explaining';
  readonly files: ModelFiles;
}

export type BackendChoice = 'automatic' | 'webgpu' | 'wasm';

// What belongs to this machine and to no study.
const machine = new Dexie('clonescope-models') as Dexie & {
  models: Table<StoredModel, string>;
  choices: Table<BackendChoice, 'backend'>;
};
machine.version(1).stores({ models: 'name', choices: '' });

export const storedModels = (): Promise<StoredModel[]> => machine.models.toArray();
export const storedModel = (name: string): Promise<StoredModel | undefined> => machine.models.get(name);
export const deleteModel = (name: string): Promise<void> => machine.models.delete(name);

export async function storeModel(model: StoredModel): Promise<void> {
  await write([machine.models], () => machine.models.put(model));
}

export async function backendChoice(): Promise<BackendChoice> {
  return (await machine.choices.get('backend')) ?? 'automatic';
}

export async function chooseBackend(choice: BackendChoice): Promise<void> {
  await write([machine.choices], () => machine.choices.put(choice, 'backend'));
}
