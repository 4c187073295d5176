import { z } from 'zod';
import { Fault } from '../fault.ts';
import type { RemoteFile } from './download.ts';

const HUB = 'https://huggingface.co';
const TIMEOUT_MS = 30_000;
const NAME = /^(?<id>\w[\w.-]*(?:\/\w[\w.-]*)?)(?:@(?<revision>\w[\w.-]*))?$/;

// The two answers are described at https://huggingface.co/docs/hub/api.
const infoSchema = z.object({
  id: z.string().regex(NAME),
  sha: z.string().regex(/^[0-9a-f]{40}$/),
  cardData: z.object({ base_model: z.union([z.string(), z.array(z.string())]).optional() }).catch({}),
});
const treeSchema = z.array(
  z.object({ type: z.string(), path: z.string(), size: z.number(), lfs: z.object({ oid: z.string() }).optional() }),
);

export interface HubModel {
  /** `id@revision`, with a commit as the revision. */
  readonly name: string;
  readonly files: readonly RemoteFile[];
  /** The id of the model that this one was converted from. */
  readonly baseModel?: string;
}

export class NotOnHub extends Fault {}

export function hubFolder(id: string, revision: string): string {
  return `${HUB}/${id}/resolve/${revision}/`;
}

async function ask<T>(path: string, schema: z.ZodType<T>, name: string, request: typeof fetch): Promise<T> {
  const remedy = 'Check the connection and try again, or load the model from a folder.';
  try {
    const response = await request(`${HUB}/api/models/${path}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    // The hub answers 401 for a missing model too, so as not to give private ones away.
    if ([401, 403, 404].includes(response.status)) {
      throw new NotOnHub(
        `Hugging Face offers no model "${name}" without signing in (status ${response.status}).`,
        'Check the spelling, or download it yourself and load it from a folder.',
      );
    }
    if (!response.ok) throw new Fault(`Hugging Face answered with status ${response.status}.`, remedy);
    return schema.parse(await response.json());
  } catch (error) {
    throw error instanceof Fault ? error : new Fault('Hugging Face could not be reached.', remedy, { cause: error });
  }
}

/** Lists the files of `id` or `id@revision`, and downloads none of them. */
export async function findHubModel(name: string, request: typeof fetch): Promise<HubModel> {
  const named = NAME.exec(name.trim().replace(`${HUB}/`, ''))?.groups;
  if (!named) throw new Fault(`"${name}" is not a Hugging Face model id.`, 'Write it as owner/model.');
  const info = await ask(`${named.id}/revision/${named.revision ?? 'main'}`, infoSchema, name, request);
  const tree = await ask(`${info.id}/tree/${info.sha}?recursive=true`, treeSchema, name, request);
  return {
    name: `${info.id}@${info.sha}`,
    files: tree
      .filter(({ type }) => type === 'file')
      .map(({ path, size, lfs }) => ({
        path,
        url: hubFolder(info.id, info.sha) + path,
        bytes: size,
        sha256: lfs?.oid,
      })),
    baseModel: [info.cardData.base_model].flat()[0],
  };
}
