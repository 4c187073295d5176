import { Dexie, type Table } from 'dexie';
import { DEFAULT_MODEL } from '../../core/embedding/default-model.ts';
import type { ModelFiles } from '../../core/embedding/download.ts';
import { write } from '../../storage/write.ts';

/** A model that the user downloaded, or loaded from a folder. */
export interface StoredModel {
  /** `id@revision`. */
  readonly name: string;
  readonly use: 'embedding' | 'explaining' | 'code';
  readonly files: ModelFiles;
}

export interface ModelChoices {
  readonly backend: 'automatic' | 'webgpu' | 'wasm';
  /** The embedding model that new studies start with. */
  readonly model: string;
}

// What belongs to this machine and to no study.
const machine = new Dexie('clonescope-models') as Dexie & {
  models: Table<StoredModel, string>;
  choices: Table<Partial<ModelChoices>, 'embedding'>;
};
machine.version(1).stores({ models: 'name', choices: '' });

export const storedModels = (): Promise<StoredModel[]> => machine.models.toArray();
export const storedModel = (name: string): Promise<StoredModel | undefined> => machine.models.get(name);
export const deleteModel = (name: string): Promise<void> => machine.models.delete(name);

export async function storeModel(model: StoredModel): Promise<void> {
  await write([machine.models], () => machine.models.put(model));
}

export async function modelChoices(): Promise<ModelChoices> {
  return { backend: 'automatic', model: DEFAULT_MODEL.name, ...(await machine.choices.get('embedding')) };
}

export async function changeModelChoices(patch: Partial<ModelChoices>): Promise<void> {
  const { choices } = machine;
  await write([choices], async () => choices.put({ ...(await choices.get('embedding')), ...patch }, 'embedding'));
}
