import { bestThreshold, curvesByKind, hasBothLabels, ratesAt } from '../evaluation/curves.ts';

/** The most accurate threshold, and the accuracy there. Undefined unless both labels were scored. */
export function chooseThreshold(label: Int8Array, scores: Float32Array) {
  const none = new Uint32Array(label.length);
  const pairs = { a: none, b: none, label, split: new Uint8Array(none), type: new Uint16Array(none), typeNames: [''] };
  const curve = curvesByKind(pairs, scores)[0]?.reported;
  if (!curve || !hasBothLabels(curve)) return undefined;
  const threshold = bestThreshold(curve);
  return { threshold, accuracy: ratesAt(curve, threshold).accuracy };
}
