import { jit, numpy as np } from '@jax-js/jax';
import { mapValues } from './tensors.ts';

export type Arrays = Record<string, np.Array>;

export interface Optimiser {
  /** Both are from Kingma and Ba (2015). */
  readonly method: 'adam' | 'adamax';
  /** Decoupled, as in AdamW, and for matrices only. */
  readonly weightDecay?: number;
  /** Gradients whose joint norm is above this are scaled down to it. */
  readonly clipNorm?: number;
  /** What the learning rate is multiplied by, from the share of all planned steps that is done. */
  schedule?(done: number): number;
}

/** The parameters, with each one's running mean and scale of gradients. */
export type OptimiserState = { parameters: Arrays; means: Arrays; scales: Arrays };

const [MEAN_DECAY, SCALE_DECAY, EPSILON] = [0.9, 0.999, 1e-8];

function clipped(gradients: Arrays, limit: number): Arrays {
  const squares = Object.values(gradients).map((gradient) => np.square(gradient.ref).sum());
  const factor = np.divide(limit, np.maximum(np.sqrt(squares.reduce((sum, square) => sum.add(square))), limit));
  const scaled = mapValues(gradients, (gradient) => gradient.mul(factor.ref));
  factor.dispose();
  return scaled;
}

/** `step` consumes the state and the gradients. Its count starts at 1. */
export function createOptimiser({ method, weightDecay = 0, clipNorm }: Optimiser) {
  const update = jit((state: OptimiserState, gradients: Arrays, factors: np.Array) => {
    const [stepSize, shrink] = [factors.ref.slice(0), factors.slice(1)];
    const next: OptimiserState = { parameters: {}, means: {}, scales: {} };
    for (const [name, gradient] of Object.entries(clipNorm ? clipped(gradients, clipNorm) : gradients)) {
      const mean = state.means[name].mul(MEAN_DECAY).add(gradient.ref.mul(1 - MEAN_DECAY));
      const faded = state.scales[name].mul(SCALE_DECAY);
      const scale =
        method === 'adam' ? faded.add(np.square(gradient).mul(1 - SCALE_DECAY)) : np.maximum(faded, np.abs(gradient));
      const divisor = (method === 'adam' ? np.sqrt(scale.ref) : scale.ref).add(EPSILON);
      const parameter = state.parameters[name];
      const kept = weightDecay > 0 && parameter.ndim > 1 ? parameter.mul(shrink.ref) : parameter;
      next.parameters[name] = kept.sub(mean.ref.div(divisor).mul(stepSize.ref));
      next.means[name] = mean;
      next.scales[name] = scale;
    }
    stepSize.dispose();
    shrink.dispose();
    return next;
  });
  return {
    step(state: OptimiserState, gradients: Arrays, count: number, rate: number): OptimiserState {
      const unbiased = (method === 'adam' ? Math.sqrt(1 - SCALE_DECAY ** count) : 1) / (1 - MEAN_DECAY ** count);
      // One array: jax-js would compile a lone number into a new kernel at every step.
      return update(state, gradients, np.array([rate * unbiased, 1 - rate * weightDecay]));
    },
    dispose: () => update.dispose(),
  };
}
