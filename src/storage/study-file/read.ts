import { z } from 'zod';
import { blobEntry, type Entry } from '../../core/datasets/entries/entry.ts';
import { listZip } from '../../core/datasets/entries/zip.ts';
import type { InputFile } from '../../core/datasets/input.ts';
import { LIMITS } from '../../core/datasets/limits.ts';
import { Fault, messageOf } from '../../core/fault.ts';
import { formatLimit } from '../../core/format.ts';
import type { Job } from '../../core/job.ts';
import { withCode } from '../content-parts.ts';
import { checkReferences } from './check.ts';
import {
  FORMAT,
  HEAD_ENTRY,
  type Head,
  headSchema,
  LIST_NAMES,
  LISTS,
  type Lists,
  type PortableStudy,
  versionSchema,
} from './format.ts';
import { decodePiece, PIECE_LIMITS } from './pieces.ts';

function parsed<T>(schema: z.ZodType<T>, value: unknown, where: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new Error(`${[where, ...path.map(String)].join(' > ')}: ${message}`);
}

async function readPiece(entries: ReadonlyMap<string, Entry>, path: string): Promise<unknown> {
  const json = entries.get(path);
  if (!json) throw new Error(`${path} is missing`);
  if (json.size > PIECE_LIMITS.jsonBytes) throw new Error(`${path} is over ${formatLimit(PIECE_LIMITS.jsonBytes)}`);
  const arrays = await entries.get(path.replace(/json$/, 'bin'))?.bytes();
  return decodePiece(await json.bytes(), arrays ?? new Uint8Array());
}

async function readHead(entries: ReadonlyMap<string, Entry>, fileName: string): Promise<Head> {
  const head = await readPiece(entries, HEAD_ENTRY);
  const { version } = parsed(versionSchema, head, HEAD_ENTRY);
  if (version <= FORMAT.version) return parsed(headSchema, head, HEAD_ENTRY);
  throw new Fault(`"${fileName}" is in format version ${version}, from a newer Clonescope.`, 'Open it with that one.');
}

async function readLists(entries: ReadonlyMap<string, Entry>, { pieces }: Head, job: Job): Promise<Lists> {
  const total = Object.values(pieces).reduce((sum, count) => sum + count, 0);
  const lists: Record<string, unknown[]> = {};
  let done = 0;
  for (const name of LIST_NAMES) {
    lists[name] = [];
    for (let piece = 0; piece < (pieces[name] ?? 0); piece++) {
      job.report({ stage: 'Reading the study file', done: done++, total });
      await job.breathe();
      const path = `${name}/${piece}.json`;
      // Item by item, so that the first flaw ends the reading.
      for (const item of parsed(z.array(z.unknown()), await readPiece(entries, path), path)) {
        lists[name].push(parsed<unknown>(LISTS[name], item, path));
      }
    }
  }
  return lists as unknown as Lists;
}

async function read(input: InputFile, job: Job): Promise<PortableStudy> {
  const listed = await listZip(blobEntry(input), job);
  if (listed.reduce((sum, { size }) => sum + size, 0) > LIMITS.unpackedBytes) {
    const cause = `"${input.path}" unpacks to more than ${formatLimit(LIMITS.unpackedBytes)}, which is the limit.`;
    throw new Fault(cause, 'Ask for a study of a part of the code.');
  }
  const entries = new Map(listed.map((entry) => [entry.path, entry]));
  const head = await readHead(entries, input.path);
  const lists = await readLists(entries, head, job);
  checkReferences(head, lists);
  const { name, createdAt, settings, unit, pairs, options, report } = head;
  const { files, template, fragments, ...rest } = lists;
  const dataset = {
    unit,
    files,
    fragments: withCode(fragments, files),
    ...(pairs && { pairs }),
    ...(template.length > 0 && { template }),
  };
  return { name, createdAt, settings, content: { dataset, options, report }, ...rest };
}

/** Reads and checks all of a study file. It stores nothing and asks nobody. */
export async function readStudyFile(input: InputFile, job: Job): Promise<PortableStudy> {
  try {
    return await read(input, job);
  } catch (error) {
    job.signal.throwIfAborted();
    if (error instanceof Fault) throw error;
    const cause = `"${input.path}" is damaged, or is not a study file (${messageOf(error).slice(0, 200)}).`;
    throw new Fault(cause, 'Save the study to a file again, and import that.', { cause: error });
  }
}
