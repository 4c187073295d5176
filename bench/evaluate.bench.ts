// Evaluate on 1,000,000 labelled pairs among 2,000 made-up functions, in Chromium through the built app. The scores
// are an outside tool's, so that no detector's time is in the figures. Two kinds of non-clone; half are training pairs.
// - Curves: from choosing the tool, whose scores are stored, to the frame in which all six charts are drawn. It includes
//   the split, matching the scores to the pairs, thresholds and bootstrap intervals.
// - Threshold: from an input event on the slider to the frame after the confusion matrix has changed.
// - In Node: one exact curve with its areas and best threshold, against the usual sort of an array of pairs.

import { areasOf, bestThreshold, curveOf } from '../src/core/evaluation/curves.ts';
import { seededRandom } from '../src/core/random.ts';
import { chooseFiles, studyOpens, upload } from '../tests/support/stored.ts';
import { withApp } from './support/with-app.ts';

const [FUNCTIONS, PAIRS] = [2000, 1_000_000];
const TYPES = ['equivalent', 'similar', 'unrelated'];

function madeUp() {
  const random = seededRandom(1);
  return Array.from({ length: PAIRS }, (_, pair) => {
    const type = Math.floor(3 * random());
    const ends = `f${pair % 1000},f${1000 + Math.floor(pair / 1000)}`;
    const score = (0.4 - 0.2 * type + 0.3 * (random() + random())).toFixed(6);
    return { ends, label: Number(type === 0), type: TYPES[type], split: random() < 0.5 ? 'train' : 'test', score };
  });
}

function inNode(pairs) {
  const [labels, scores] = [
    Int8Array.from(pairs, ({ label }) => label),
    Float32Array.from(pairs, ({ score }) => score),
  ];
  const time = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  const ours = time(() => {
    const curve = curveOf(labels, scores);
    return [areasOf(curve), bestThreshold(curve)];
  });
  const baseline = time(() =>
    Array.from(scores, (score, pair) => ({ score, label: labels[pair] })).sort((one, other) => other.score - one.score),
  );
  return {
    measure: 'One curve over 1,000,000 pairs, with areas and best threshold',
    ours: `${ours.toFixed(0)} ms`,
    baseline: `${baseline.toFixed(0)} ms to sort them as objects`,
    ratio: baseline / ours,
  };
}

/** Runs in the page. */
async function timeToCurves(picker) {
  const start = performance.now();
  picker.value = 'outside:tool';
  picker.dispatchEvent(new Event('change', { bubbles: true }));
  while (document.querySelectorAll('.plot-pointer').length < 6) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

/** Runs in the page. */
async function answerTimes(slider) {
  const counts = document.querySelector('[data-figure="confusion"] tbody');
  const times = [];
  for (let step = 1; step <= 21; step++) {
    const [before, start] = [counts.textContent, performance.now()];
    Reflect.set(HTMLInputElement.prototype, 'value', 0.2 + step / 50, slider);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    while (counts.textContent === before) await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    times.push(performance.now() - start);
  }
  return times.sort((one, other) => one - other);
}

async function inBrowser(page, pairs) {
  const code = (_, at) =>
    `${JSON.stringify({ id: `f${at}`, language: 'java', code: `int f(int x) { return x + ${at}; }` })}\n`;
  await chooseFiles(page, {
    'fragments.jsonl': Array.from({ length: FUNCTIONS }, code).join(''),
    'pairs.csv': `a,b,label,type,split\n${pairs.map(({ ends, label, type, split }) => `${ends},${label},${type},${split}\n`).join('')}`,
  });
  await studyOpens(page);
  // No function is explained, so this detector scores nothing. The reload stops Explore's search.
  const start = page.url().replace(/explore.*/, 'evaluate?detector=explain');
  await page.goto(start);
  await page.reload();
  await page.getByRole('button', { name: 'Outside scores' }).click();
  const file = `a,b,score\n${pairs.map(({ ends, score }) => `${ends},${score}\n`).join('')}`;
  await page.getByLabel('Scores file').setInputFiles(upload('tool.csv', file));
  await page.locator('[data-figure="precision-recall"]').waitFor();
  await page.goto(start);
  await page.reload();
  await page.getByText('Nothing is explained yet').waitFor();
  await page.locator('[role="status"]').first().waitFor({ state: 'detached' });

  const curves = await page.getByLabel('Detector', { exact: true }).evaluate(timeToCurves);
  await page.locator('[data-figure="confusion"]').waitFor();
  const times = await page.getByRole('slider').evaluate(answerTimes);
  return [
    {
      measure: 'All charts and tables over 1,000,000 scored pairs',
      ours: `${curves.toFixed(0)} ms`,
      target: '1 s',
      met: curves <= 1000,
    },
    {
      measure: 'Following the threshold (median)',
      ours: `${times[10].toFixed(0)} ms`,
      target: '100 ms',
      met: times[10] <= 100,
    },
  ];
}

export default async function () {
  const pairs = madeUp();
  return withApp(async ({ page, url }) => {
    await page.goto(url);
    return [...(await inBrowser(page, pairs)), inNode(pairs)];
  });
}
