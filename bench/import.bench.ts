// Importing in Chromium through the built app, each in a fresh browser: from the event that hands it the files until
// the study is stored. The baseline is the same input at a tenth of the size, so linear time is a ratio of 10 or less.
// The sample is timed from the start of a cold load of Home, with its button pressed at once, to the first ranked pair.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../src/core/random.ts';
import { launchChromium } from '../tests/support/chromium.ts';
import { jsonLines, method, zipOf } from '../tests/support/import-inputs.ts';
import { serveSite } from '../tests/support/site.ts';
import { gigabytes, tabPeakMemory } from './support/memory.ts';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** Each file is about 2 kB, in 10 methods. */
function sourceZip(count) {
  const methodOf = (number) =>
    `  /** Sums the values, scaled by ${number}. */\n  long sum${number}(int[] values) {\n    long total = 0;\n    for (int value : values) {\n      if (value > ${number}) total += value * ${number}L;\n    }\n    return total;\n  }\n`;
  const file = (at) => [
    `s${at % 500}/C${at}.java`,
    `class C${at} {\n${times(10, (nth) => methodOf(10 * at + nth)).join('\n')}}\n`,
  ];
  return { 'code.zip': zipOf(Object.fromEntries(times(count, file))) };
}

/** In CodeXGLUE's form, with a function for every 100 pairs, as BigCloneBench has there. */
function pairList(count) {
  const random = seededRandom(1);
  const anyId = () => 10_000_000 + Math.floor((random() * count) / 100);
  const row = ([a, b]) => `${a}\t${b}\t${(a + b) % 2}\n`;
  return {
    'data.jsonl': jsonLines(times(count / 100, (at) => ({ idx: `${10_000_000 + at}`, func: method(at) }))),
    'train.txt': times(count, () => row([anyId(), anyId()])).join(''),
  };
}

async function inFreshBrowser(act) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
    page.setDefaultTimeout(300_000);
    return { seconds: await act(page), bytes: await tabPeakMemory(browser) };
  } finally {
    await browser.close();
  }
}

function importing(site, folder, files) {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return inFreshBrowser(async (page) => {
    await page.goto(site.url);
    await page.evaluate(() => addEventListener('change', () => performance.mark('given'), { capture: true }));
    await page.getByLabel('Choose files').setInputFiles(Object.keys(files).map((name) => join(folder, name)));
    const stored = () => location.hash.includes('explore') && performance.measure('import', 'given').duration / 1000;
    return (await page.waitForFunction(stored)).jsonValue();
  });
}

async function growth(measure, count, timeFor) {
  const [small, large] = [await timeFor(count / 10), await timeFor(count)];
  const cost = ({ seconds, bytes }) => `${seconds.toFixed(1)} s, ${gigabytes(bytes)}`;
  const ratio = large.seconds / small.seconds;
  const met = ratio <= 10 && large.bytes > 0 && large.bytes < 1e9;
  return { measure, ours: cost(large), baseline: `a tenth: ${cost(small)}`, ratio, target: 'linear, under 1 GB', met };
}

async function sample(site) {
  const { seconds } = await inFreshBrowser(async (page) => {
    await page.goto(site.url, { waitUntil: 'commit' });
    await page.getByRole('button', { name: 'Open the sample' }).dispatchEvent('click');
    const shown = () => document.querySelector('[aria-label="Ranked pairs"] li') && performance.now() / 1000;
    return (await page.waitForFunction(shown)).jsonValue();
  });
  return {
    measure: 'The sample, from a cold load',
    ours: `${seconds.toFixed(2)} s`,
    target: '1.5 s',
    met: seconds <= 1.5,
  };
}

function commandStart() {
  const once = () => {
    const start = performance.now();
    execFileSync('npm', ['run', '-s', 'score', '--', 'samples/code/legacy', '--detector', 'syntax']);
    return (performance.now() - start) / 1000;
  };
  const seconds = Math.min(...times(3, once));
  return { measure: '`npm run -s score` on two source files, best of 3', ours: `${seconds.toFixed(2)} s` };
}

export default async function importBench() {
  const site = await serveSite();
  const folder = mkdtempSync(join(tmpdir(), 'clonescope-'));
  try {
    return [
      await growth('A zip of 20,000 files', 20_000, (count) => importing(site, folder, sourceZip(count))),
      await growth('A list of 1,000,000 pairs', 1_000_000, (count) => importing(site, folder, pairList(count))),
      await sample(site),
      commandStart(),
    ];
  } finally {
    site.close();
    rmSync(folder, { recursive: true });
  }
}
