import type { Job } from '../../job.ts';
import { normalise } from '../../normalise.ts';
import type { Subject } from '../detector.ts';
import { frequenciesOf } from '../syntax/cosine-index.ts';
import { listingOf } from '../syntax/listing.ts';
import { Vocabulary } from '../syntax/vocabulary.ts';
import type { SparseVector } from '../syntax/weighing.ts';
import type { Boilerplate } from './boilerplate.ts';
import { readPhrases } from './phrases.ts';

const RARITY_POWER = 0.85;

export interface PhraseTable {
  /** A unit vector for each fragment. */
  readonly rows: readonly SparseVector[];
  readonly vocabulary: Vocabulary;
  /** By phrase: how many fragments have it. */
  readonly frequencies: Int32Array;
}

export const rarityOf = (frequency: number, size: number) => Math.log((1 + size) / frequency) ** RARITY_POWER;

/** TF-IDF in which a phrase counts once in a fragment, at the best weight that it has there. */
export async function tabulatePhrases(
  subjects: readonly Subject[],
  boilerplate: Boilerplate,
  job: Job,
): Promise<PhraseTable> {
  const vocabulary = new Vocabulary();
  const rows: SparseVector[] = [];
  for (const subject of subjects) {
    job.report({ stage: 'Learning what is rare', done: rows.length, total: subjects.length });
    await job.breathe();
    const listing = listingOf(subject);
    const weights = new Map<number, number>();
    readPhrases(subject.code, listing, boilerplate.weigh(listing), (hash, weight) => {
      const phrase = vocabulary.numberOf(hash);
      weights.set(phrase, Math.max(weight, weights.get(phrase) ?? 0));
    });
    rows.push({ features: new Int32Array(weights.keys()), weights: new Float32Array(weights.values()) });
  }
  const frequencies = frequenciesOf(rows, vocabulary.size);
  const rarities = Float32Array.from(frequencies, (frequency) => rarityOf(frequency, rows.length));
  for (const { features, weights } of rows) {
    for (let at = 0; at < features.length; at++) weights[at] *= rarities[features[at]];
    normalise(weights);
  }
  return { rows, vocabulary, frequencies };
}
