import { type Fusion, probabilityOf } from '../../src/core/detectors/combined/fusion.ts';

export interface Example {
  readonly features: readonly number[];
  readonly isClone: boolean;
  readonly weight: number;
}

const SWEEPS = 400;
const RIDGE = 2e-4;

/** Ridge logistic regression with no negative weight, by coordinate descent (Friedman, Hastie and Tibshirani, 2010). */
export function fitLogistic(examples: readonly Example[]): Fusion {
  const total = examples.reduce((sum, { weight }) => sum + weight, 0);
  const model = { bias: 0, weights: examples[0].features.map(() => 0) };

  /** A Newton step along one feature, taken about its mean so that the bias need not catch up afterwards. */
  const step = (featureOf: (example: Example) => number, current: number, ridge: number) => {
    let gradient = ridge * current;
    let curvature = ridge + 1e-9;
    for (const example of examples) {
      const probability = probabilityOf(model, example.features);
      const share = (example.weight / total) * featureOf(example);
      gradient += share * (probability - Number(example.isClone));
      curvature += share * featureOf(example) * probability * (1 - probability);
    }
    return Math.max(-1, Math.min(1, -gradient / curvature));
  };

  const means = model.weights.map(
    (_, at) => examples.reduce((sum, { features, weight }) => sum + weight * features[at], 0) / total,
  );
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    model.bias += step(() => 1, model.bias, 0);
    for (const [at, weight] of model.weights.entries()) {
      const change = Math.max(
        -weight,
        step(({ features }) => features[at] - means[at], weight, RIDGE),
      );
      model.weights[at] += change;
      model.bias -= change * means[at];
    }
  }
  const rounded = (value: number) => Number(value.toFixed(3));
  return { bias: rounded(model.bias), weights: model.weights.map(rounded) };
}

/** The weighted mean of the cross-entropy. */
export function lossOf(model: Fusion, examples: readonly Example[]): number {
  let [loss, total] = [0, 0];
  for (const { features, isClone, weight } of examples) {
    const probability = probabilityOf(model, features);
    loss -= weight * Math.log(isClone ? probability : 1 - probability);
    total += weight;
  }
  return loss / total;
}
