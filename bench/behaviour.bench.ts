// The behaviour detector's speed.
// - A Java pair, in a worker in Chromium: parsing, compiling and the search, for each of femp's test pairs in turn.
//   The baseline compiles every tenth pair in one batch with javac, and runs the same inputs on one warm JVM.
// - A Python and a JavaScript pair, in Node: every fourth task of humaneval-bugs, beside the same tasks in Java.
// - The search of a whole data set, in Node, at one size and at ten times that.

import { nodePlatform } from '../src/cli/behaviour.ts';
import { hasEnded } from '../src/core/behaviour/difference.ts';
import { Sandbox } from '../src/core/behaviour/sandbox/sandbox.ts';
import { memoryCache } from '../src/core/cache.ts';
import { behaviourDetector } from '../src/core/detectors/behaviour/detector.ts';
import { detectorSettingsSchema } from '../src/core/detectors/settings.ts';
import { createJob } from '../src/core/job.ts';
import { hasJdk, runOnJvm } from '../tests/support/jvm/oracle.ts';
import { hasSharedData, sharedRows } from '../tests/support/shared-data.ts';
import { examinePair } from './behaviour/examine.ts';
import { inArena } from './embedding/arena.ts';
import { listedPairs } from './syntax/pair-sets.ts';

const SMALL_SET = 200;

const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * times.length)];
const inMs = (time) => `${time.toFixed(1)} ms`;
const isSampled = (_, at) => at % 10 === 0;

async function meanOnJvm(pairs) {
  const jobs = [];
  for (const { a, b } of pairs) {
    const { sides = [], exploration, duel } = (await examinePair(a, b)) ?? {};
    for (const [at, { code }] of sides.entries()) {
      const inputs = exploration.trials
        .filter((trial) => hasEnded(trial.a) && hasEnded(trial.b))
        .map(({ input }) => input);
      jobs.push({ code, entry: duel.programs[at].entry, inputs });
    }
  }
  const start = performance.now();
  await runOnJvm(jobs);
  return (performance.now() - start) / pairs.length;
}

export async function pairRows(pairs) {
  const times = await inArena(
    async (fresh) => (await fresh())('millisecondsEach', pairs),
    `${import.meta.dirname}/behaviour`,
  );
  const median = quantile(times, 0.5);
  const sampled = times.filter(isSampled);
  const mean = sampled.reduce((sum, time) => sum + time) / sampled.length;
  const jvm = hasJdk ? await meanOnJvm(pairs.filter(isSampled)) : undefined;
  return [
    { measure: 'A Java pair in Chromium, median', ours: inMs(median), target: 'at most 50 ms', met: median <= 50 },
    {
      measure: 'The same, of equivalent pairs only',
      ours: inMs(
        quantile(
          times.filter((_, at) => pairs[at].isClone),
          0.5,
        ),
      ),
    },
    { measure: 'The same, 99th percentile of all', ours: inMs(quantile(times, 0.99)) },
    {
      measure: 'Mean, against javac and the JVM on the same inputs',
      ours: inMs(mean),
      baseline: jvm && inMs(jvm),
      ratio: jvm && jvm / mean,
    },
  ];
}

async function scriptRows() {
  const services = { sandbox: new Sandbox(nodePlatform) };
  async function medianIn(language) {
    const times = [];
    const pairs = listedPairs('humaneval-bugs').filter(({ a }) => a.language === language);
    for (const { a, b } of pairs.filter((_, at) => at % 4 === 0)) {
      const start = performance.now();
      await examinePair(a, b, services);
      times.push(performance.now() - start);
    }
    return quantile(times, 0.5);
  }
  const java = await medianIn('java');
  const rows = [];
  for (const language of ['python', 'javascript']) {
    const time = await medianIn(language);
    const measure = `A function against its copy with a bug, in ${language}, median`;
    rows.push({ measure, ours: inMs(time), baseline: `in Java: ${inMs(java)}`, ratio: java / time });
  }
  return rows;
}

async function searchTimeEach(subjects) {
  const start = performance.now();
  const context = { settings: detectorSettingsSchema.parse({}), services: { cache: memoryCache() } };
  const scorer = await behaviourDetector.prepare(subjects, context, createJob());
  const runnable = Uint32Array.from(subjects.keys()).filter((at) => !scorer.abstention(at));
  await scorer.search(runnable, 0, { add() {} }, createJob());
  return (performance.now() - start) / subjects.length;
}

export async function searchRows(size) {
  const { fragments } = sharedRows('femp-candidates');
  const [small, large] = [
    await searchTimeEach(fragments.slice(0, size)),
    await searchTimeEach(fragments.slice(0, 10 * size)),
  ];
  return [
    {
      measure: `Search of all pairs, time for each of ${10 * size} functions against each of ${size}`,
      ours: inMs(large),
      baseline: inMs(small),
      ratio: small / large,
      target: 'under twice as long',
      met: large < 2 * small,
    },
  ];
}

export default async function measure() {
  if (!hasSharedData) return [];
  return [
    ...(await pairRows(listedPairs('femp', ({ split }) => split === 'test'))),
    ...(await scriptRows()),
    ...(await searchRows(SMALL_SET)),
  ];
}
