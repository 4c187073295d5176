import type { PairSink } from '../detectors/detector.ts';
import { NearestNeighbours } from './nearest-neighbours.ts';
import { PairBuffer } from './pair-buffer.ts';
import { SpanningForest } from './spanning-forest.ts';
import { binOf, HISTOGRAM_BINS, type Survey, scoreOfBin } from './survey.ts';

const LISTED_PAIRS = 300_000;

type Collected = Pick<Survey, 'pairs' | 'forest' | 'histogram' | 'listedFrom'>;

/** Boils a stream of scores down to a histogram, the best pairs, nearest neighbours and a spanning forest. */
export class PairCollector implements PairSink {
  private readonly histogram = new Float64Array(HISTOGRAM_BINS);
  private readonly listed = new PairBuffer();
  private readonly neighbours: NearestNeighbours;
  private readonly forest: SpanningForest;
  /** A pair under the listed bins and at or under both of its fragments' gates is only counted. Nearly all are. */
  private readonly gate: Float32Array;
  private lowestListedBin = 0;

  /** `earlier` is what was collected before more fragments were appended. */
  constructor(
    size: number,
    earlier?: Collected,
    private readonly listedLimit = LISTED_PAIRS,
  ) {
    this.neighbours = new NearestNeighbours(size);
    this.forest = new SpanningForest(size);
    this.gate = new Float32Array(size).fill(-Infinity);
    if (!earlier) return;
    this.histogram.set(earlier.histogram);
    this.lowestListedBin = binOf(earlier.listedFrom) + (earlier.listedFrom > 1 ? 1 : 0);
    const { pairs, forest } = earlier;
    for (let at = 0; at < forest.a.length; at++) this.forest.offer(forest.a[at], forest.b[at], forest.score[at]);
    for (let at = 0; at < pairs.a.length; at++) this.keep(pairs.a[at], pairs.b[at], pairs.score[at]);
  }

  add(a: number, b: number, score: number): void {
    if (Number.isNaN(score)) return;
    const rounded = Math.fround(score);
    const bin = binOf(rounded);
    this.histogram[bin]++;
    if (bin >= this.lowestListedBin || rounded > this.gate[a] || rounded > this.gate[b]) this.keep(a, b, rounded);
  }

  addRow(a: number, others: Uint32Array, scores: Float32Array): void {
    for (let at = 0; at < others.length; at++) this.add(a, others[at], scores[at]);
  }

  finish(): Collected {
    this.raiseListedBin();
    this.neighbours.forEachPair((a, b, score) => {
      if (binOf(score) < this.lowestListedBin) this.listed.push(a, b, score);
    });
    return {
      pairs: this.listed.ranked(),
      forest: this.forest.edges(),
      histogram: this.histogram,
      listedFrom: scoreOfBin(this.lowestListedBin),
    };
  }

  private keep(a: number, b: number, score: number): void {
    if (binOf(score) >= this.lowestListedBin) {
      this.listed.push(a, b, score);
      if (this.listed.length > 1.5 * this.listedLimit) this.raiseListedBin();
    }
    this.neighbours.offer(a, b, score);
    this.neighbours.offer(b, a, score);
    if (this.forest.offer(a, b, score)) {
      for (let fragment = 0; fragment < this.gate.length; fragment++) this.setGate(fragment);
    } else {
      this.setGate(a);
      this.setGate(b);
    }
  }

  private setGate(fragment: number): void {
    this.gate[fragment] = Math.min(this.neighbours.weakest(fragment), this.forest.reach[fragment]);
  }

  private raiseListedBin(): void {
    let bin = HISTOGRAM_BINS;
    let count = 0;
    while (bin > this.lowestListedBin && count + this.histogram[bin - 1] <= this.listedLimit) {
      count += this.histogram[--bin];
    }
    this.lowestListedBin = bin;
    this.listed.retain((_a, _b, score) => binOf(score) >= bin);
  }
}
