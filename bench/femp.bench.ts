// The main job in the built app in Chromium, with nothing stored: Home is opened, femp's two files are chosen there,
// and its stored explanations are embedded and compared. The accuracies are read off Evaluate, which takes its
// thresholds from the training pairs. Home's script is all that page and workers fetch before anything is pressed.

import { gzipSync } from 'node:zlib';
import { hasSharedData, sharedPath } from '../tests/support/shared-data.ts';
import { chooseDetector, goTo } from '../tests/support/stored.ts';
import { watchLongTasks } from './support/long-tasks.ts';
import { withApp } from './support/with-app.ts';

const SCRIPT_LIMIT_KB = 250;
const ACCURACY_TARGETS = { similar: 72, unrelated: 80 };

async function openHome(page, url) {
  const scripts = new Set();
  const note = (request) => request.url().endsWith('.js') && scripts.add(request.url());
  page.context().on('request', note);
  await page.goto(url, { waitUntil: 'networkidle' });
  page.context().off('request', note);
  let bytes = 0;
  for (const script of scripts) bytes += gzipSync(await (await fetch(script)).arrayBuffer()).length;
  return {
    measure: "Home's script, gzipped",
    ours: `${Math.round(bytes / 1000)} kB`,
    target: `under ${SCRIPT_LIMIT_KB} kB`,
    met: bytes < SCRIPT_LIMIT_KB * 1000,
  };
}

async function timed(measure, work) {
  const start = performance.now();
  await work();
  return { measure, ours: `${((performance.now() - start) / 1000).toFixed(1)} s` };
}

async function runFemp(page) {
  const longestTask = await watchLongTasks(page);
  const matrixIsShown = async () => {
    await page.getByRole('img', { name: /^Similarity matrix/ }).waitFor();
    await page.getByLabel('Ranked pairs').getByRole('listitem').first().waitFor();
  };
  const matrix = await timed("From choosing femp's files to its matrix", async () => {
    await page
      .getByLabel('Choose files')
      .setInputFiles(['fragments.jsonl', 'pairs.csv'].map((file) => sharedPath('femp', file)));
    await chooseDetector(page, 'explain');
    await matrixIsShown();
  });
  const curves = await timed('From there to its threshold curves', async () => {
    await goTo(page, 'Evaluate');
    await page.locator('[data-figure="threshold-2"]').waitFor();
  });
  const shown = await page.getByRole('main').innerText();
  const accuracies = Object.entries(ACCURACY_TARGETS).map(([kind, target]) => {
    const percent = Number(new RegExp(`${kind}: accuracy\\s+([\\d.]+)`).exec(shown)?.[1]);
    return {
      measure: `Accuracy against ${kind} pairs`,
      ours: `${percent}%`,
      target: `${target}%`,
      met: percent >= target,
    };
  });
  const tasks = await longestTask('in all that');
  await goTo(page, 'Explore');
  const again = await timed('The matrix again, after a reload', async () => {
    await page.reload();
    await matrixIsShown();
  });
  return [matrix, curves, ...accuracies, tasks, again];
}

export default async function measure() {
  const work = async ({ page, url }) => {
    return [await openHome(page, url), ...(hasSharedData ? await runFemp(page) : [])];
  };
  return withApp(work, { timeout: 600_000 });
}
