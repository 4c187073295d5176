import { bestThreshold, confusionAt, curveOf, hasBothLabels } from '../evaluation/curves.ts';
import { METRICS } from '../evaluation/metrics.ts';

/** The most accurate threshold, and the accuracy there. Undefined unless both labels were scored. */
export function chooseThreshold(label: Int8Array, scores: Float32Array) {
  const curve = curveOf(label, scores);
  if (!hasBothLabels(curve)) return undefined;
  const threshold = Math.min(1, Math.max(0, Number(bestThreshold(curve).toPrecision(6))));
  return { threshold, accuracy: METRICS.accuracy(confusionAt(curve, threshold)) };
}
