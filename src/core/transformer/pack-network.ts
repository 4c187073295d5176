import { numpy as np } from '@jax-js/jax';
import type { Pooling } from '../embedding/model-files.ts';
import { toArray } from '../training/arrays.ts';
import type { Arrays } from '../training/optimiser.ts';
import type { Architecture } from './base.ts';
import { encode } from './encoder.ts';
import type { States } from './frozen.ts';
import { type Pack, SLOTS } from './packing.ts';

/** The poolings that are a weighted sum of a sequence's states. */
export type LinearPooling = Exclude<Pooling, 'max'>;

/** `pools` has a matrix, slots by places, for the examples' first sequences, and one for their second. */
export type PackArrays = { input: np.Array; owners: np.Array; pools: np.Array[] };

export function packArrays(pack: Pack, states: States, width: number, pooling: LinearPooling): PackArrays {
  const { rowLength, filled, examples } = pack;
  const places = filled.length * rowLength;
  const input = new Float32Array(places * width);
  const owners = new Int32Array(places).fill(-1);
  const pools = examples[0].placed.map(() => new Float32Array(SLOTS * places));
  for (const [slot, { placed }] of examples.entries()) {
    for (const [side, { sequence, start }] of placed.entries()) {
      const end = start + sequence.length;
      input.set(states.get(sequence) as Float32Array, start * width);
      owners.fill(start, start, end);
      const [from, to] = { mean: [start, end], first: [start, start + 1], last: [end - 1, end] }[pooling];
      pools[side].fill(1 / (to - from), slot * places + from, slot * places + to);
    }
  }
  return {
    input: toArray(input, [places, width]),
    owners: toArray(owners, [filled.length, rowLength]),
    pools: pools.map((pool) => toArray(pool, [SLOTS, places])),
  };
}

/** For each side, one vector for each slot; zeros for an empty slot. */
export function pooledVectors(
  parameters: Arrays,
  { input, owners, pools }: PackArrays,
  architecture: Architecture,
  layers: readonly number[],
): np.Array[] {
  const states = encode(parameters, input, owners, architecture, layers);
  const vectors = pools.map((pool) => np.matmul(pool, states.ref));
  states.dispose();
  return vectors;
}
