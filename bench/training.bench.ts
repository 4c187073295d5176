// CCLearner's training in Chromium, and then the three detectors' scoring in Node, by CPU time, on bcb's fragments.
// Reading is set against parsing alone, which no tree detector can beat, and all pairs against a plain loop of
// cosines over vectors of 64.

import { nodeServices } from '../src/cli/services.ts';
import { withFragmentTree } from '../src/core/code/parse.ts';
import { Analysis } from '../src/core/detectors/analysis.ts';
import { detectorSettingsSchema } from '../src/core/detectors/settings.ts';
import { cosine } from '../src/core/embedding/cosines.ts';
import { createJob } from '../src/core/job.ts';
import { hasSharedData, sharedRows } from '../tests/support/shared-data.ts';
import { NO_DATA } from './support/rows.ts';
import { trainInChromium } from './training/in-chromium.ts';

const [SIZE, SINGLE_PAIRS] = [2500, 30];

async function cpuMs(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const against = (ours, what, baseline) => ({
  ours: `${ours.toFixed(0)} ms`,
  baseline: `${what}: ${baseline.toFixed(0)} ms`,
  ratio: ours / baseline,
});

async function scoringRows() {
  const job = createJob();
  const subjects = sharedRows('bcb')
    .fragments.slice(0, SIZE)
    .map(({ code }) => ({ code, language: 'java' }));
  const analysis = new Analysis(subjects, {
    settings: detectorSettingsSchema.parse({}),
    services: nodeServices(),
    template: [],
  });
  const parsing = await cpuMs(async () => {
    for (const { code } of subjects) await withFragmentTree(code, 'java', () => {});
  });
  const vectors = Float32Array.from({ length: 64 * SIZE }, Math.random);
  const loop = await cpuMs(() => {
    const row = new Float32Array(SIZE);
    for (let a = 0; a < SIZE; a++) for (let b = 0; b < a; b++) row[b] = cosine(vectors, 64 * a, vectors, 64 * b, 64);
  });
  const rows = [];
  for (const detector of ['cclearner', 'astnn', 'infercode']) {
    const onePair = async (at) => {
      const scorer = await analysis.narrowedTo([2 * at, 2 * at + 1]).scorer(detector, job);
      await scorer.score({ a: Uint32Array.of(0), b: Uint32Array.of(1) }, job);
    };
    const first = await cpuMs(() => onePair(0));
    const later = await cpuMs(async () => {
      for (let at = 1; at <= SINGLE_PAIRS; at++) await onePair(at);
    });
    const reading = await cpuMs(() => analysis.scorer(detector, job));
    const scorer = await analysis.scorer(detector, job);
    const search = await cpuMs(() => scorer.search(Uint32Array.from(subjects.keys()), 0, { addRow() {} }, job));
    rows.push(
      {
        measure: `${detector}: one pair`,
        ours: `${(later / SINGLE_PAIRS).toFixed(1)} ms (the first: ${first.toFixed(0)} ms)`,
      },
      { measure: `${detector}: reading 2,500 functions`, ...against(reading, 'parsing', parsing) },
      { measure: `${detector}: all their pairs`, ...against(search, 'cosine loop', loop) },
    );
  }
  return rows;
}

export default async function measure() {
  if (!hasSharedData) return [NO_DATA];
  const { seconds, time } = await trainInChromium('cclearner');
  return [
    { measure: 'cclearner: training on bcb in Chromium', ours: time, target: '10 s', met: seconds <= 10 },
    ...(await scoringRows()),
  ];
}
