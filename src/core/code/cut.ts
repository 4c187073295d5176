import type { Fragment, Origin, SourceFile, Unit } from '../datasets/dataset.ts';
import type { Job } from '../job.ts';
import type { Services } from '../services.ts';
import { submissionsOf } from './folders.ts';
import { type Outline, outlineHere, type Piece } from './outline.ts';

export interface Cut {
  readonly fragments: Fragment[];
  /** Indices of the files with syntax errors, those in `filesNotParsed` included. */
  readonly filesWithErrors: number[];
  /** Files past a limit of the parser. Each stays whole. */
  readonly filesNotParsed: { readonly file: number; readonly reason: string }[];
}

const BATCH_CHARACTERS = 200_000;
/** Enough to keep every thread of a pool busy. */
const BATCHES_IN_FLIGHT = 16;

async function outlineAll(files: readonly SourceFile[], services: Services, job: Job): Promise<Outline[]> {
  const outlines: Outline[] = new Array(files.length);
  let next = 0;
  let done = 0;
  async function work(): Promise<void> {
    while (next < files.length) {
      const first = next;
      for (let size = 0; next < files.length && size < BATCH_CHARACTERS; next++) size += files[next].text.length + 100;
      const batch = await (services.outliner ?? outlineHere)(files.slice(first, next));
      for (const [offset, outline] of batch.entries()) outlines[first + offset] = outline;
      done += batch.length;
      job.report({ stage: 'Parsing files', done, total: files.length });
      await job.breathe();
    }
  }
  await Promise.all(Array.from({ length: services.outliner ? BATCHES_IN_FLIGHT : 1 }, work));
  return outlines;
}

function wholeOrigin(files: readonly SourceFile[], file: number): Origin {
  return { file, start: 0, end: files[file].text.length, line: 1 };
}

function wholeFile(files: readonly SourceFile[], file: number): Fragment {
  const { path, text, language, group } = files[file];
  return { id: path, code: text, language, group, origins: [wholeOrigin(files, file)] };
}

function functionsOf({ path, text, language, group }: SourceFile, file: number, pieces: readonly Piece[]): Fragment[] {
  const lineBreak = /\r\n?|\n/g;
  const repeats = new Map<string, number>();
  let line = 1;
  let lineStart = 0;
  let hasBreak = lineBreak.test(text);
  return pieces.map(({ start: firstToken, end, name }) => {
    for (; hasBreak && lineBreak.lastIndex <= firstToken; hasBreak = lineBreak.test(text)) {
      line++;
      lineStart = lineBreak.lastIndex;
    }
    // With its indentation, the first line stands right above the others.
    const start = /^[ \t]*$/.test(text.slice(lineStart, firstToken)) ? lineStart : firstToken;
    const place = name === undefined ? `${path}:${line}` : `${path}:${line}:${name}`;
    const repeat = (repeats.get(place) ?? 0) + 1;
    repeats.set(place, repeat);
    const id = repeat === 1 ? place : `${place}#${repeat}`;
    return { id, code: text.slice(start, end), language, name, group, origins: [{ file, start, end, line }] };
  });
}

function foldersOf(files: readonly SourceFile[], knownIds: readonly string[]): Fragment[] {
  const members = new Map<string, number[]>();
  for (const [file, id] of submissionsOf(
    files.map(({ path }) => path),
    knownIds,
  ).entries()) {
    if (!members.get(id)?.push(file)) members.set(id, [file]);
  }
  return [...members].map(([id, indices]) => {
    indices.sort((first, second) => (files[first].path < files[second].path ? -1 : 1));
    const own = indices.map((file) => files[file]);
    const longest = own.reduce((best, file) => (file.text.length > best.text.length ? file : best));
    return {
      id,
      code: own.map(({ text }) => text).join('\n'),
      language: longest.language,
      group: own.every(({ group }) => group === longest.group) ? longest.group : undefined,
      origins: indices.map((file) => wholeOrigin(files, file)),
    };
  });
}

/**
 * Cuts files into the things to compare. A file in which no function is found stays whole.
 * When files are added to a set of folders, `knownIds` names its fragments so far, which keep their ids.
 */
export async function cutFiles(
  files: readonly SourceFile[],
  unit: Unit,
  services: Services,
  job: Job,
  knownIds: readonly string[] = [],
): Promise<Cut> {
  const outlines = await outlineAll(files, services, job);
  const fragments =
    unit === 'folder'
      ? foldersOf(files, knownIds)
      : outlines.flatMap(({ pieces }, file) =>
          unit === 'function' && pieces.length > 0 ? functionsOf(files[file], file, pieces) : [wholeFile(files, file)],
        );
  return {
    fragments,
    filesWithErrors: outlines.flatMap(({ hasErrors }, file) => (hasErrors ? [file] : [])),
    filesNotParsed: outlines.flatMap(({ refusal }, file) => (refusal ? [{ file, reason: refusal }] : [])),
  };
}
