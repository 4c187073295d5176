import { expect, it } from 'vitest';
import { Analysis } from '../../../src/core/detectors/analysis.ts';
import { detectorSettingsSchema } from '../../../src/core/detectors/settings.ts';
import { createJob } from '../../../src/core/job.ts';
import { judgementKey, recordKey } from '../../../src/core/llm/explanation.ts';
import { llmTimings } from '../../../src/core/llm/timings.ts';
import { surveyAllPairs } from '../../../src/core/pairs/all-pairs.ts';

const subjects = ['p', 'q', 'r', 'p'].map((code) => ({ code }));
const [p, q, r] = subjects;
const done = (text, seconds, prompt = 'standard') => ({
  status: 'done',
  text,
  seconds,
  source: { kind: 'llm', host: 'h', model: 'm', prompt },
});
// With no services, it has no way to reach an LLM.
const analysisOf = (records) =>
  new Analysis(subjects, { settings: detectorSettingsSchema.parse({}), template: [], written: new Map(records) });

it('scores judged pairs in either order and for every copy, and abstains on the rest', async () => {
  const scorer = await analysisOf([
    [judgementKey(q, p), done('0')],
    [judgementKey(p, p), done('10/10')],
    [judgementKey(q, r), { status: 'failed', reason: 'No number.' }],
  ]).scorer('llm-direct', createJob());
  const pairs = { a: Uint32Array.of(0, 1, 3, 0, 1, 0), b: Uint32Array.of(1, 0, 1, 3, 2, 2) };
  expect([...(await scorer.score(pairs, createJob()))]).toEqual([0, 0, 0, 1, Number.NaN, Number.NaN]);
  const { pairs: found, exactFrom } = await surveyAllPairs(scorer, subjects.length, createJob());
  expect(Array.from(found.a, (a, at) => `${a} ${found.b[at]} ${found.score[at]}`).sort()).toEqual([
    '0 1 0',
    '0 3 1',
    '1 3 0',
  ]);
  expect(exactFrom).toBeNull();
});

it("outdates a detector's results when its own records change, and only then", async () => {
  const keys = async (records) =>
    Promise.all(['llm-direct', 'explain:one', 'explain:two'].map((id) => analysisOf(records).resultKey(id)));
  const before = await keys([]);
  const changed = async (key) => (await keys([[key, done('5')]])).map((now, at) => now !== before[at]);
  expect(await changed(judgementKey(p, q))).toEqual([true, false, false]);
  expect(await changed(recordKey(p, 'two'))).toEqual([false, false, true]);
});

it('takes the median time of the standard prompt and of judgements', () => {
  const records = new Map([
    [recordKey(p), done('a', 1)],
    [recordKey(q), done('b', 30)],
    [recordKey(r), done('cached')],
    [recordKey(p, 'again'), done('c', 2)],
    [recordKey(p, 'steps'), done('d', 99, 'purpose first')],
    [judgementKey(p, q), done('5', 7, '0 to 10')],
  ]);
  expect(llmTimings(records)).toEqual({ explain: { seconds: 2, count: 3 }, direct: { seconds: 7, count: 1 } });
});
