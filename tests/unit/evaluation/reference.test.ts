import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blocksOf, intervalOf, resample } from '../../../src/core/evaluation/bootstrap.ts';
import { areasOf, bestThreshold, confusionAt, curveOf } from '../../../src/core/evaluation/curves.ts';
import { ALL_METRICS, METRICS } from '../../../src/core/evaluation/metrics.ts';
import { holm, mcNemar, pearson, spearman } from '../../../src/core/evaluation/statistics.ts';
import { outcomeOf } from '../../../src/core/evaluation/trial.ts';
import reference from '../../fixtures/evaluation/reference.json';

/** Null stands for NaN, or for the library's refusal. */
const near = (figures) =>
  Object.fromEntries(
    Object.entries(figures).map(([name, value]) => [name, value === null ? Number.NaN : expect.closeTo(value, 10)]),
  );

const metricsOf = (confusion) => Object.fromEntries(ALL_METRICS.map((name) => [name, METRICS[name](confusion)]));

test.each(reference.classification)(
  'metrics agree with scikit-learn: $name',
  ({ labels, scores, at, best, roc, averagePrecision }) => {
    const curve = curveOf(labels, scores);
    for (const [threshold, expected] of at) expect(metricsOf(confusionAt(curve, threshold))).toEqual(near(expected));
    expect(areasOf(curve)).toEqual(near({ roc, averagePrecision }));
    const highest = (metric) => METRICS[metric](confusionAt(curve, bestThreshold(curve, metric)));
    expect({ accuracy: highest('accuracy'), mcc: highest('mcc') }).toEqual(near(best));
  },
);

test('on any scores, no threshold beats the best one, and the counts are those of a direct count', () => {
  const score = fc.oneof(
    fc.float({ noNaN: true, noDefaultInfinity: true }),
    fc.integer({ min: -2, max: 2 }),
    fc.constant(Number.NaN),
  );
  const property = fc.property(fc.array(fc.tuple(fc.nat(1), score), { size: 'medium' }), (rows) => {
    const curve = curveOf(
      rows.map(([label]) => label),
      rows.map(([, own]) => own),
    );
    for (const [, threshold] of rows.filter(([, own]) => !Number.isNaN(own))) {
      const outcomes = rows.map(([label, own]) => outcomeOf(label, own, threshold));
      const [tp, fn, fp, tn] = [0, 1, 2, 3].map((cell) => outcomes.filter((outcome) => outcome === cell).length);
      expect(confusionAt(curve, threshold)).toEqual({ tp, fn, fp, tn });
      for (const metric of ['accuracy', 'mcc']) {
        const best = METRICS[metric](confusionAt(curve, bestThreshold(curve, metric)));
        expect(METRICS[metric]({ tp, fn, fp, tn })).toBeLessThanOrEqual(best + 1e-9);
      }
    }
  });
  fc.assert(property, { seed: 3 });
});

test.each(reference.correlation)('correlations agree with SciPy: $name', ({ xs, ys, ...expected }) => {
  for (const [name, correlate] of Object.entries({ spearman, pearson })) {
    const found = correlate(Float64Array.from(xs), Float64Array.from(ys));
    expect(found).toEqual(near(expected[name]));
    if (expected[name].coefficient ** 2 < 0.999 && expected[name].p)
      expect(found.p / expected[name].p).toBeCloseTo(1, 6);
  }
});

test.each(reference.mcNemar)("McNemar's test agrees with SciPy for %i against %i", (first, second, p) => {
  expect(mcNemar(first, second) / p).toBeCloseTo(1, 6);
});

test("Holm's correction keeps the order of p-values, and no disagreement is no evidence", () => {
  expect(holm([0.04, 0.01, 0.03, 0.6])).toEqual([0.09, 0.04, 0.09, 0.6]);
  expect(mcNemar(0, 0)).toBe(1);
});

function mccInterval(labels, scores, groupOf, fragmentOf = (pair) => pair) {
  const among = Uint32Array.from(labels.keys());
  const fragments = labels.map((_, pair) => ({ group: groupOf(pair) }));
  const outcomes = Uint8Array.from(labels, (label, pair) => outcomeOf(label, scores[pair], 0.5));
  return intervalOf(
    resample(outcomes, blocksOf(fragments, { a: among.map(fragmentOf), b: among.map(fragmentOf) }, among), 1).map(
      METRICS.mcc,
    ),
  );
}

test("for independent pairs the bootstrap interval is SciPy's, and copies within a group or of a fragment do not narrow it", () => {
  const { labels, scores, mcc } = reference.bootstrap;
  const tenfold = (values) => Array(10).fill(values).flat();
  for (const interval of [
    mccInterval(labels, scores, () => undefined),
    mccInterval(tenfold(labels), tenfold(scores), (pair) => `${pair % labels.length}`),
    mccInterval(
      tenfold(labels),
      tenfold(scores),
      (fragment) => `${fragment % 3}`,
      (pair) => pair % labels.length,
    ),
  ]) {
    for (const end of [0, 1]) expect(Math.abs(interval[end] - mcc[end])).toBeLessThan(0.015);
  }
});
