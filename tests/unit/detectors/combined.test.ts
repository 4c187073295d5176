import fc from 'fast-check';
import { expect, test } from 'vitest';
import models from '../../../models/combined.json' with { type: 'json' };
import { fitLogistic } from '../../../scripts/combined/logistic.ts';
import { nodeServices } from '../../../src/cli/services.ts';
import { Analysis } from '../../../src/core/detectors/analysis.ts';
import { COSTLY_SIGNAL, fuse, probabilityOf, SIGNALS } from '../../../src/core/detectors/combined/fusion.ts';
import { verdictOf } from '../../../src/core/detectors/combined/verdict.ts';
import { comparisonOf } from '../../../src/core/detectors/comparison.ts';
import { detectorSettingsSchema } from '../../../src/core/detectors/settings.ts';
import { createJob } from '../../../src/core/job.ts';

const job = createJob();
const services = nodeServices();

async function judge(a, b, language = 'java', otherLanguage = language) {
  const subjects = [
    { code: a, language },
    { code: b, language: otherLanguage },
  ];
  const analysis = new Analysis(subjects, { settings: detectorSettingsSchema.parse({}), template: [], services });
  const { score, evidence, abstention } = await comparisonOf(await analysis.scorer('combined', job), 0, 1, job);
  return evidence ? { score, ...evidence, ...verdictOf(evidence, 0.5) } : { score, abstention };
}

const LOOP =
  "int count(String s) { int n = 0; for (int i = 0; i < s.length(); i++) { if (s.charAt(i) == ' ') n++; } return n; }";
const REPLACE = 'int spaces(String text) { return text.length() - text.replace(" ", "").length(); }';

test('one job done in two ways is a type-4 clone', async () => {
  const verdict = await judge(LOOP, REPLACE);
  expect(verdict).toMatchObject({ kind: 'same', cloneType: 'T4' });
  expect(verdict.reasons).toMatch(/inputs showed no difference; the code is written differently/);
  expect(verdict.probability).toBeCloseTo(verdict.score, 5);
});

test('one changed character is called deceptive, and is no clone', async () => {
  const verdict = await judge(LOOP, LOOP.replace('==', '!='));
  expect(verdict.kind).toBe('deceptive');
  expect(verdict.score).toBeLessThan(0.5);
});

test('unlike code that does something else has no type', async () => {
  const verdict = await judge(REPLACE, "int first(String s) { return s.indexOf('a'); }");
  expect(verdict).toMatchObject({ kind: 'different', cloneType: undefined });
  expect(verdict.score).toBeLessThan(0.1);
});

const TOTAL =
  'fn total(items: &[Item]) -> u32 { let mut sum = 0; for item in items { sum += item.price * item.count; } sum }';

test('code that cannot be run is judged by its text', async () => {
  const verdict = await judge(TOTAL, TOTAL.replaceAll('sum', 'cost'), 'rust');
  expect(verdict).toMatchObject({ kind: 'same', cloneType: 'T2' });
  expect(verdict.scores.behaviour).toBeNaN();
});

test('its text alone never makes a pair type 4, however low the threshold', async () => {
  const evidence = await judge(TOTAL, 'fn first(text: &str) -> Option<char> { text.trim().chars().next() }', 'rust');
  expect(verdictOf(evidence, 0.001)).toMatchObject({ kind: 'same', cloneType: undefined });
});

test('across languages its embedding takes the place of its text', async () => {
  const port =
    'func total(items []Item) int { sum := 0; for _, item := range items { sum += item.price * item.count }; return sum }';
  const other = 'func greet(w http.ResponseWriter, name string) { fmt.Fprintf(w, "Hello, %s", name) }';
  const verdict = await judge(TOTAL, port, 'rust', 'go');
  expect(verdict).toMatchObject({ kind: 'same', scores: { syntax: Number.NaN } });
  expect(verdict.reasons).toContain('code embeddings');
  expect(await judge(TOTAL, other, 'rust', 'go')).toMatchObject({ kind: 'different' });
});

test('it abstains where every detector does', async () => {
  expect(await judge('// nothing', LOOP)).toEqual({
    score: Number.NaN,
    abstention: expect.stringContaining('no code'),
  });
});

test('every set of signals has a probability, which no higher score lowers', () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const signals = fc.tuple(
    ...SIGNALS.map((signal) =>
      signal === COSTLY_SIGNAL ? fc.constant(Number.NaN) : fc.option(share, { nil: Number.NaN }),
    ),
  );
  fc.assert(
    fc.property(signals, fc.nat(SIGNALS.length - 1), share, (scores, raised, by) => {
      fc.pre(!scores.every(Number.isNaN));
      expect(fuse(models, scores.with(raised, scores[raised] + by))).toBeGreaterThanOrEqual(fuse(models, scores));
    }),
    { seed: 1 },
  );
});

test('the fit recovers the share of clones at each score', () => {
  const examples = [
    [0, 0.2],
    [1, 0.7],
  ].flatMap(([feature, clones]) => [
    { features: [feature], isClone: true, weight: clones },
    { features: [feature], isClone: false, weight: 1 - clones },
  ]);
  const model = fitLogistic(examples);
  expect(probabilityOf(model, [0])).toBeCloseTo(0.2, 2);
  expect(probabilityOf(model, [1])).toBeCloseTo(0.7, 2);
});
