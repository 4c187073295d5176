import { mix } from '../../code/hash.ts';
import type { Job } from '../../job.ts';
import { normalise } from '../../normalise.ts';
import type { Link } from './graph.ts';
import type { PhraseTable } from './rarity.ts';

export const WIDTH = 383;
const STEPS = 8;
/** The vector before any step counts as this many steps. */
const START_WEIGHT = 2;
/** A fragment with only weak links keeps most of its own vector. */
const OWN_WEIGHT = 0.3;

const rowOf = (values: Float32Array, row: number) => values.subarray(row * WIDTH, (row + 1) * WIDTH);

function addScaled(target: Float32Array, to: number, source: Float32Array, from: number, scale: number): void {
  for (let at = 0; at < WIDTH; at++) target[to * WIDTH + at] += scale * source[from * WIDTH + at];
}

/** Dense rows with nearly the table's cosines (feature hashing; Weinberger et al., 2009), less the set's mean. */
function centredSketch({ rows, vocabulary }: PhraseTable): Float32Array {
  const hashes = vocabulary.hashes().map((hash) => mix(hash, WIDTH));
  const values = new Float32Array(rows.length * WIDTH);
  const mean = new Float32Array(WIDTH);
  for (const [row, { features, weights }] of rows.entries()) {
    for (let at = 0; at < features.length; at++) {
      const hash = hashes[features[at]];
      values[row * WIDTH + ((hash >>> 1) % WIDTH)] += hash & 1 ? weights[at] : -weights[at];
    }
    addScaled(mean, 0, values, row, 1 / rows.length);
  }
  for (let row = 0; row < rows.length; row++) addScaled(values, row, mean, 0, -1);
  return normalise(values, WIDTH);
}

/**
 * Unit vectors, row after row. Each is the sum of a fragment's direction after every step of a walk over the links,
 * so that the short walks tell small groups apart and the long ones gather a large group.
 */
export async function spreadOver(links: readonly Link[], table: PhraseTable, job: Job): Promise<Float32Array> {
  const size = table.rows.length;
  const neighbours = Array.from({ length: size }, (_, own) => new Map([[own, OWN_WEIGHT]]));
  for (const { a, b, cosine, rank } of links) {
    const weight = cosine / (rank + 3);
    neighbours[a].set(b, (neighbours[a].get(b) ?? 0) + weight);
    neighbours[b].set(a, (neighbours[b].get(a) ?? 0) + weight);
  }
  let current = centredSketch(table);
  let next: Float32Array = new Float32Array(current.length);
  const sum = current.map((value) => START_WEIGHT * value);
  const direction = new Float32Array(WIDTH);
  for (let step = 0; step < STEPS; step++) {
    next.fill(0);
    for (const [row, weights] of neighbours.entries()) {
      job.report({ stage: 'Spreading over neighbours', done: step * size + row, total: STEPS * size });
      if (row % 64 === 0) await job.breathe();
      let total = 0;
      for (const weight of weights.values()) total += weight;
      for (const [other, weight] of weights) addScaled(next, row, current, other, weight / total);
      direction.set(rowOf(next, row));
      normalise(direction);
      addScaled(sum, row, direction, 0, 1);
    }
    [current, next] = [next, current];
  }
  return normalise(sum, WIDTH);
}
