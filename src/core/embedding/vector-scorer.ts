import type { Detector, DetectorContext, Scorer, Subject, Vectors } from '../detectors/detector.ts';
import { formatCount } from '../format.ts';
import type { Job } from '../job.ts';
import { cosine, plainCosines, searchCosines } from './cosines.ts';
import { modelId, pinnedName } from './default-model.ts';
import { EMBEDDING_VERSION, type Embedded, embed, type Patch } from './embed.ts';
import type { EmbeddingHost } from './host.ts';

const UNREADABLE = "Most of its text is outside the embedding model's vocabulary.";

/** What a detector that compares embeddings has of its own. */
interface Reading<Evidence> {
  /** Goes up when `textOf` changes. */
  readonly version: number;
  /** What is being done while `textOf` runs. */
  readonly stage: string;
  /** Blank where there is nothing to embed. */
  textOf(subject: Subject): Promise<string>;
  /** Why the detector abstains on a blank text. */
  readonly blank: string;
  /** One side of a pair's evidence. */
  side(subject: Subject, text: string, pieces: number): Evidence;
}

/** What a trained model changes in the way from a text to its vector. */
export interface Tuning {
  /** The embedding model that it was trained on, which takes the place of the study's. */
  readonly model: string;
  readonly patch?: Patch;
  /** Maps unit vectors to those that are compared. */
  project?(vectors: readonly Float32Array[], job: Job): Promise<readonly Float32Array[]>;
}

/** `twins` gives subjects with the same vector the same number, and -1 to those with none. */
export function cosineScorer(vectors: Vectors, twins: Int32Array, host: Pick<EmbeddingHost, 'multiply' | 'lanes'>) {
  const { values, dimensions } = vectors;
  return {
    vectors,
    twinKey: (subject) => (twins[subject] < 0 ? -1 - subject : twins[subject]),
    async score({ a, b }, job) {
      const scores = new Float32Array(a.length).fill(Number.NaN);
      for (let pair = 0; pair < a.length; pair++) {
        if (pair % 4096 === 0) await job.breathe();
        if (twins[a[pair]] < 0 || twins[b[pair]] < 0) continue;
        scores[pair] = cosine(values, a[pair] * dimensions, values, b[pair] * dimensions, dimensions);
      }
      return scores;
    },
    async search(subjects, firstNew, sink, job) {
      await searchCosines(vectors, subjects, firstNew, sink, host, job);
      return 0;
    },
    async tile(rows, columns) {
      return plainCosines(vectors, rows, columns).map((score, cell) =>
        twins[rows[Math.floor(cell / columns.length)]] < 0 || twins[columns[cell % columns.length]] < 0
          ? Number.NaN
          : score,
      );
    },
  } satisfies Partial<Scorer>;
}

function notesOn({ embeddings, precision, backend }: Embedded, model: string): string[] {
  if (embeddings.length === 0) return [];
  const long = embeddings.filter(({ pieces }) => pieces > 1).length;
  const by = `by ${modelId(model)} (${precision})`;
  const notes = [backend ? `Embedded ${by} on ${backend}.` : `Stored vectors, made ${by}.`];
  if (long > 0) {
    const texts = long === 1 ? '1 text was' : `${formatCount(long)} texts were`;
    notes.push(`${texts} too long for the model, and embedded in pieces that were then averaged.`);
  }
  return notes;
}

export async function embeddingScorer<Side>(
  reading: Reading<Side>,
  subjects: readonly Subject[],
  { settings, services }: DetectorContext,
  job: Job,
  { model, patch, project = async (vectors) => vectors }: Tuning = { model: settings.embeddingModel },
): Promise<Scorer<[Side, Side]>> {
  const rowOfText = new Map<string, number>();
  const rows = new Int32Array(subjects.length).fill(-1);
  for (const [index, subject] of subjects.entries()) {
    job.report({ stage: reading.stage, done: index, total: subjects.length });
    await job.breathe();
    const text = (await reading.textOf(subject)).trim();
    if (text === '') continue;
    rows[index] = rowOfText.get(text) ?? rowOfText.size;
    rowOfText.set(text, rows[index]);
  }
  const texts = [...rowOfText.keys()];
  const embedded = await embed(texts, { model, patch, services }, job);
  const { embeddings, precision } = embedded;
  const vectors = await project(
    embeddings.map(({ vector }) => vector),
    job,
  );

  const twins = rows.map((row) => (embeddings[row]?.readable ? row : -1));
  const pieces = embeddings.map((embedding) => embedding.pieces);
  const dimensions = embeddings[0]?.vector.length ?? 0;
  const values = new Float32Array(subjects.length * dimensions);
  for (const [subject, row] of twins.entries()) if (row >= 0) values.set(vectors[row], subject * dimensions);
  const side = (subject: number) =>
    reading.side(subjects[subject], texts[rows[subject]] ?? '', pieces[rows[subject]] ?? 0);

  return {
    ...cosineScorer({ dimensions, values }, twins, services.embedding),
    notes: notesOn(embedded, model),
    abstention: (subject) => (twins[subject] >= 0 ? undefined : rows[subject] < 0 ? reading.blank : UNREADABLE),
    evidence: async (a, b) => [side(a), side(b)],
    async query(subject, queryJob) {
      const scores = new Float32Array(subjects.length).fill(Number.NaN);
      const text = (await reading.textOf(subject)).trim();
      if (text === '' || dimensions === 0) return scores;
      const [own] = (await embed([text], { model, patch, services, precision }, queryJob)).embeddings;
      const [vector] = await project([own.vector], queryJob);
      return scores.map((none, at) =>
        own.readable && twins[at] >= 0 ? cosine(vector, 0, values, at * dimensions, dimensions) : none,
      );
    },
  };
}

/** A detector that scores by the cosine between the embeddings of two texts. */
export function embeddingDetector<Side>(reading: Reading<Side>): Detector<[Side, Side]> {
  return {
    fingerprint: ({ settings }) => `${reading.version} ${EMBEDDING_VERSION} ${pinnedName(settings.embeddingModel)}`,
    prepare: (subjects, context, job) => embeddingScorer(reading, subjects, context, job),
  };
}
