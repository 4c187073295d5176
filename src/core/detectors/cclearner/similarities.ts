import { mix } from '../../code/hash.ts';
import type { Pairs } from '../../datasets/dataset.ts';
import type { Job } from '../../job.ts';
import { readEach, sourcesOf } from '../../training/reading.ts';
import type { Subject } from '../detector.ts';
import { Vocabulary, withRoom } from '../syntax/vocabulary.ts';
import { CLASS_NAMES, classifyTokens } from './token-classes.ts';

export const CLASSES = CLASS_NAMES.length;

/** A fragment's distinct tokens by number, how often it has each, and its number of tokens in each class. */
interface Counts {
  readonly tokens: Int32Array;
  readonly times: Int32Array;
  readonly totals: Int32Array;
}

/** Counts tokens, and gives the eight similarities of pairs, pair after pair. */
export class Similarities {
  readonly counts: Counts[] = [];
  private readonly vocabulary = new Vocabulary();
  private readonly classes: number[] = [];
  /** By token number. All zeros between calls. */
  private scratch = new Int32Array(1024);

  static async of(subjects: readonly Subject[], job: Job): Promise<Similarities> {
    const similarities = new Similarities();
    await readEach(subjects, 'Counting tokens', job, (subject) => similarities.add(subject));
    return similarities;
  }

  add(subject: Subject): void {
    const tokens: number[] = [];
    const totals = new Int32Array(CLASSES);
    for (const { code, language } of sourcesOf(subject)) {
      classifyTokens(code, language, (tokenClass, hash) => {
        const token = this.vocabulary.numberOf(mix(hash, tokenClass));
        this.classes[token] ??= tokenClass;
        this.scratch = withRoom(this.scratch, token + 1);
        if (this.scratch[token]++ === 0) tokens.push(token);
        totals[this.classes[token]]++;
      });
    }
    const times = tokens.map((token) => this.scratch[token]);
    for (const token of tokens) this.scratch[token] = 0;
    this.counts.push({ tokens: new Int32Array(tokens), times: new Int32Array(times), totals });
  }

  listed({ a, b }: Pairs): Float32Array {
    const values = new Float32Array(a.length * CLASSES);
    for (let pair = 0; pair < a.length; pair++) {
      values.set(this.block(a.subarray(pair, pair + 1), b.subarray(pair, pair + 1)), pair * CLASSES);
    }
    return values;
  }

  /** 1 - sum |a - b| / sum (a + b) is 2 sum min(a, b) / sum (a + b), so only shared tokens need a visit. */
  block(rows: Uint32Array, columns: Uint32Array): Float32Array {
    const { counts, classes, scratch: lastEntry } = this;
    // For each token a chain of the rows that have it: three cells for the next entry, the row's start and its count.
    const entries = [0, 0, 0];
    for (const [row, subject] of rows.entries()) {
      const { tokens, times } = counts[subject];
      for (let at = 0; at < tokens.length; at++) {
        const token = tokens[at];
        lastEntry[token] =
          entries.push(lastEntry[token], row * columns.length * CLASSES + classes[token], times[at]) - 3;
      }
    }
    const values = new Float32Array(rows.length * columns.length * CLASSES);
    for (let column = 0; column < columns.length; column++) {
      const { tokens, times, totals } = counts[columns[column]];
      for (let at = 0; at < tokens.length; at++) {
        for (let entry = lastEntry[tokens[at]]; entry > 0; entry = entries[entry]) {
          values[entries[entry + 1] + column * CLASSES] += Math.min(times[at], entries[entry + 2]);
        }
      }
      for (let row = 0; row < rows.length; row++) {
        const first = (row * columns.length + column) * CLASSES;
        const rowTotals = counts[rows[row]].totals;
        for (let at = 0; at < CLASSES; at++) {
          const total = totals[at] + rowTotals[at];
          values[first + at] = total === 0 ? 0.5 : (2 * values[first + at]) / total;
        }
      }
    }
    for (const subject of rows) for (const token of counts[subject].tokens) lastEntry[token] = 0;
    return values;
  }
}
