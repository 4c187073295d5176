import { nn, numpy as np, scipySpecial, tree } from '@jax-js/jax';
import type { Arrays } from '../training/optimiser.ts';
import type { Architecture } from './base.ts';
import { DENSE, NORM, partName } from './parts.ts';

/** Added to the attention between tokens of different sequences. Its exponential is 0. */
const APART = -1e4;

/** Consumes the input, and leaves the parameters alive. */
export function dense(parameters: Arrays, part: string, input: np.Array): np.Array {
  return np.matmul(input, parameters[`${part}.weight`].ref).add(parameters[`${part}.bias`].ref);
}

function layerNorm(parameters: Arrays, part: string, input: np.Array, epsilon: number): np.Array {
  const centred = input.ref.sub(input.mean(-1, { keepdims: true }));
  const spread = np.sqrt(np.square(centred.ref).mean(-1, { keepdims: true }).add(epsilon));
  return centred.div(spread).mul(parameters[`${part}.weight`].ref).add(parameters[`${part}.bias`].ref);
}

function gelu(input: np.Array): np.Array {
  return input.ref.mul(scipySpecial.erf(input.mul(Math.SQRT1_2)).add(1).mul(0.5));
}

/**
 * The layers of BERT (Devlin et al., 2019), which are also RoBERTa's. Several sequences share a row: `owners`, rows by
 * places, numbers the sequence of each place, and a token attends only to its own. `input` has a state for each place.
 */
export function encode(
  parameters: Arrays,
  input: np.Array,
  owners: np.Array,
  { heads, width, epsilon }: Architecture,
  layers: readonly number[],
): np.Array {
  const [rows, places] = owners.shape;
  const together = np.equal(owners.ref.reshape([rows, 1, places, 1]), owners.reshape([rows, 1, 1, places]));
  const mask = np.where(together, 0, APART).astype(np.float32);
  let states = input;
  for (const layer of layers) {
    const through = (part: string, from: np.Array) => dense(parameters, partName(layer, part), from);
    const normed = (part: string, from: np.Array) => layerNorm(parameters, partName(layer, part), from, epsilon);
    const [queries, keys, values] = [DENSE.query, DENSE.key, DENSE.value].map((part) =>
      through(part, states.ref)
        .reshape([rows, places, heads, width / heads])
        .transpose([0, 2, 1, 3]),
    );
    const affinities = np.matmul(queries.mul(Math.sqrt(heads / width)), keys.transpose([0, 1, 3, 2]));
    const gathered = np.matmul(nn.softmax(affinities.add(mask.ref)), values);
    const mixed = through(DENSE.mixed, gathered.transpose([0, 2, 1, 3]).reshape([rows * places, width]));
    const attended = normed(NORM.attended, states.add(mixed));
    const narrowed = through(DENSE.narrowed, gelu(through(DENSE.widened, attended.ref)));
    states = normed(NORM.output, attended.add(narrowed));
  }
  tree.dispose([parameters, mask]);
  return states;
}
