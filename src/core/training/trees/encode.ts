import { contentKey } from '../../cache.ts';
import type { Subject, Vectors } from '../../detectors/detector.ts';
import type { Job } from '../../job.ts';
import type { Services } from '../../services.ts';
import { chunks } from '../batches.ts';
import { type SyntaxTree, syntaxTreeOf } from './syntax-tree.ts';

interface TreeEncoder {
  /** Names the network and its weights. */
  readonly key: string;
  readonly dimensions: number;
  readonly batchSize: number;
  /** One vector for each tree, row after row. */
  encode(trees: readonly SyntaxTree[]): Float32Array;
}

interface Encoded extends Vectors {
  /** Why a subject has no vector. */
  readonly refusals: readonly (string | undefined)[];
  /** The first subject with the same code. */
  readonly twins: Int32Array;
}

/** Fewer than this are encoded sooner than stored. */
const LEAST_CACHED = 32;
const STORED_AT_ONCE = 2048;

/** Whole files and folders go a few at a time, which bounds the memory that a batch takes. */
const BATCH_CHARACTERS = 500_000;

function* batchesOf(ascending: readonly number[], size: number, subjects: readonly Subject[]): Generator<number[]> {
  for (const chunk of chunks(ascending, size)) {
    const longest = subjects[chunk[chunk.length - 1]].code.length;
    yield* chunks(chunk, Math.ceil(BATCH_CHARACTERS / (longest + 1)));
  }
}

/** Each distinct subject is encoded once, beside others of its size, and its vector is cached. */
export async function encodeSubjects(
  subjects: readonly Subject[],
  { key, dimensions, batchSize, encode }: TreeEncoder,
  { cache }: Pick<Services, 'cache'>,
  job: Job,
): Promise<Encoded> {
  const firstByKey = new Map<string, number>();
  const keys = subjects.map(({ code, language, parts }) =>
    contentKey('tree vector', key, language, parts && JSON.stringify(parts), code),
  );
  const twins = Int32Array.from(
    keys,
    (each, subject) => firstByKey.get(each) ?? (firstByKey.set(each, subject) && subject),
  );
  const usesCache = firstByKey.size >= LEAST_CACHED;
  const found = usesCache ? await cache.getMany<Float32Array | string>(keys) : [];
  const missing = [...firstByKey.values()].filter((subject) => found[subject] === undefined);
  missing.sort((one, other) => subjects[one].code.length - subjects[other].code.length);

  const total = missing.reduce((sum, subject) => sum + subjects[subject].code.length, 0);
  let done = 0;
  for (const group of chunks(missing, STORED_AT_ONCE)) {
    for (const batch of batchesOf(group, batchSize, subjects)) {
      const parsed = new Map<number, SyntaxTree>();
      for (const subject of batch) {
        job.report({ stage: 'Encoding syntax trees', done, total, unit: 'bytes' });
        await job.breathe();
        const tree = await syntaxTreeOf(subjects[subject]);
        if (typeof tree === 'string') found[subject] = tree;
        else parsed.set(subject, tree);
        done += subjects[subject].code.length;
      }
      const vectors = parsed.size > 0 ? encode([...parsed.values()]) : new Float32Array();
      for (const [row, subject] of [...parsed.keys()].entries()) {
        found[subject] = vectors.slice(row * dimensions, (row + 1) * dimensions);
      }
    }
    // A refusal may be the parser's patience, which a quieter moment would not run out of.
    const encoded = group.filter((subject) => typeof found[subject] !== 'string');
    if (usesCache) await cache.putMany(encoded.map((subject) => [keys[subject], found[subject]]));
  }

  const values = new Float32Array(subjects.length * dimensions);
  const refusals = Array.from(twins, (first, subject) => {
    const result = found[first] as Float32Array | string;
    if (typeof result === 'string') return result;
    values.set(result, subject * dimensions);
    return undefined;
  });
  return { dimensions, values, refusals, twins };
}
