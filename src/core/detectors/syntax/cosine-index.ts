import type { SparseVector } from './weighing.ts';

/** The length of the part left out of the index, over the floor. Nearer 1, less is summed but more pairs are checked. */
const UNINDEXED = 0.85;
/** Covers the rounding of single-precision weights. */
const MARGIN = 1e-5;
/** Features are graded from common to rare. At this level are those of one vector alone, which no pair shares. */
const LONE = 63;

const levelOf = (frequency: number) => (frequency < 2 ? LONE : Math.max(1, LONE - Math.ceil(4 * Math.log2(frequency))));

/** By feature: how many of the vectors have it. */
export function frequenciesOf(vectors: readonly SparseVector[], featureCount: number): Int32Array {
  const frequencies = new Int32Array(featureCount);
  for (const { features } of vectors) for (let at = 0; at < features.length; at++) frequencies[features[at]]++;
  return frequencies;
}

/**
 * Finds all pairs of unit vectors from a cosine of `floor` up: All-Pairs (Bayardo, Ma and Srikant, 2007) with the
 * Cauchy-Schwarz bounds of L2AP (Anastasiu and Karypis, 2014). A vector's commonest features, which alone cannot
 * reach the floor, stay out of the index. At a floor of 0 nothing does, and every cosine is computed.
 */
export class CosineIndex {
  /** By place: the vector. Those from `firstNew` on come last. Everything else here goes by place. */
  readonly order: Uint32Array;
  /** After `probe`, the cosine with each place that it named. */
  readonly cosines: Float64Array;
  private readonly vectors: readonly SparseVector[];
  private readonly levels: Uint8Array;
  /** The level up to which features are left out, and the length of that part. */
  private readonly boundaries: Uint8Array;
  private readonly restLengths: Float64Array;
  /** By feature: where its list of places and weights starts, and how far it has been filled. */
  private readonly listStarts: Int32Array;
  private readonly listEnds: Int32Array;
  private readonly places: Int32Array;
  private readonly placeWeights: Float32Array;
  private readonly touched: Uint32Array;
  private touchedCount = 0;
  private readonly candidates: Uint32Array;
  /** Of the vector last measured: its length up to each level. */
  private readonly lengthsUpTo = new Float64Array(LONE + 1);
  /** Of the vector last probed: its weights by feature. */
  private readonly spread: Float32Array;
  private probed?: SparseVector;
  private indexed = 0;

  constructor(
    vectors: readonly SparseVector[],
    frequencies: Int32Array,
    private readonly floor: number,
    firstNew: number,
  ) {
    this.levels = new Uint8Array(frequencies.map(levelOf));
    const listLengths = new Int32Array(frequencies.length);
    const cuts = vectors.map((vector, index) => {
      this.measure(vector);
      const boundary = Math.max(
        0,
        this.lengthsUpTo.findLastIndex((length) => length < UNINDEXED * floor),
      );
      for (const feature of vector.features) if (this.isIndexed(feature, boundary)) listLengths[feature]++;
      return { index, boundary, restLength: this.lengthsUpTo[boundary] };
    });
    // With the rarest boundaries first, a vector's common features meet empty lists.
    cuts.sort(
      (one, other) => Number(one.index >= firstNew) - Number(other.index >= firstNew) || other.boundary - one.boundary,
    );
    this.order = Uint32Array.from(cuts, ({ index }) => index);
    this.vectors = cuts.map(({ index }) => vectors[index]);
    this.boundaries = Uint8Array.from(cuts, ({ boundary }) => boundary);
    this.restLengths = Float64Array.from(cuts, ({ restLength }) => restLength);

    let size = 0;
    this.listStarts = listLengths.map((length) => {
      size += length;
      return size - length;
    });
    this.listEnds = this.listStarts.slice();
    this.places = new Int32Array(size);
    this.placeWeights = new Float32Array(size);
    this.spread = new Float32Array(frequencies.length);
    this.cosines = new Float64Array(vectors.length);
    this.touched = new Uint32Array(vectors.length + 1);
    this.candidates = new Uint32Array(vectors.length).map((_, place) => place);
  }

  /** The earlier places that reach the floor. Probe in ascending order; the result is good until the next call. */
  probe(place: number): Uint32Array {
    while (this.indexed < place) this.insert(this.indexed++);
    const vector = this.vectors[place];
    this.accumulate(vector);
    return this.candidates.subarray(0, this.floor === 0 ? place : this.verify(vector));
  }

  /** A cosine that the place does not exceed with the vector last probed. */
  most(place: number): number {
    return this.cosines[place] + this.restLengths[place] * this.lengthsUpTo[this.boundaries[place]] + MARGIN;
  }

  /** The place's cosine with the vector last probed, at a floor above 0. */
  exactly(place: number): number {
    const { features, weights } = this.vectors[place];
    const { spread } = this;
    let cosine = 0;
    for (let at = 0; at < features.length; at++) cosine += spread[features[at]] * weights[at];
    return cosine;
  }

  private isIndexed(feature: number, boundary: number): boolean {
    return this.levels[feature] > boundary && this.levels[feature] < LONE;
  }

  private measure({ features, weights }: SparseVector): void {
    const { lengthsUpTo, levels } = this;
    lengthsUpTo.fill(0);
    for (let at = 0; at < features.length; at++) lengthsUpTo[levels[features[at]]] += weights[at] * weights[at];
    for (let level = 0, squares = 0; level <= LONE; level++) {
      squares += lengthsUpTo[level];
      lengthsUpTo[level] = Math.sqrt(squares);
    }
  }

  private insert(place: number): void {
    const { features, weights } = this.vectors[place];
    for (let at = 0; at < features.length; at++) {
      if (!this.isIndexed(features[at], this.boundaries[place])) continue;
      const entry = this.listEnds[features[at]]++;
      this.places[entry] = place;
      this.placeWeights[entry] = weights[at];
    }
  }

  private accumulate({ features, weights }: SparseVector): void {
    const { cosines, touched, listStarts, listEnds, places, placeWeights } = this;
    for (let at = 0; at < this.touchedCount; at++) cosines[touched[at]] = 0;
    let count = 0;
    for (let at = 0; at < features.length; at++) {
      const weight = weights[at];
      const end = listEnds[features[at]];
      for (let entry = listStarts[features[at]]; entry < end; entry++) {
        const other = places[entry];
        const before = cosines[other];
        cosines[other] = before + weight * placeWeights[entry];
        // Written always and kept only the first time, since a branch here cannot be predicted.
        touched[count] = other;
        count += +(before === 0);
      }
    }
    this.touchedCount = count;
  }

  private verify(vector: SparseVector): number {
    const { cosines, touched, candidates, spread, floor } = this;
    for (const feature of this.probed?.features ?? []) spread[feature] = 0;
    for (let at = 0; at < vector.features.length; at++) spread[vector.features[at]] = vector.weights[at];
    this.probed = vector;
    this.measure(vector);
    const least = (1 - UNINDEXED) * floor - MARGIN;
    let count = 0;
    for (let at = 0; at < this.touchedCount; at++) {
      const other = touched[at];
      if (cosines[other] < least || this.most(other) < floor) continue;
      cosines[other] = this.exactly(other);
      if (cosines[other] + MARGIN >= floor) candidates[count++] = other;
    }
    return count;
  }
}
