// - The report: 2,000 fragments of a public set, with code, by the syntax detector. It is timed from the start of
//   loading it from disk to the frame that has the ranked pairs and the matrix. The baseline is the same study in the
//   app, reloaded with its results stored.
// - The first visit: from the start of a cold load, with the sample's button pressed at once, to the first ranked pair,
//   on a host that sets no headers. That includes installing the service worker and the reload for isolation. The
//   baseline is a host with headers and no service worker.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../tests/support/chromium.ts';
import { jsonLines } from '../tests/support/import-inputs.ts';
import { saveReport } from '../tests/support/report-steps.ts';
import { hasSharedData, sharedRows } from '../tests/support/shared-data.ts';
import { serveSite } from '../tests/support/site.ts';
import { chooseDetector, chooseFiles, rankedPairs } from '../tests/support/stored.ts';

const FRAGMENTS = 2000;
const inSeconds = (seconds) => `${seconds.toFixed(2)} s`;

async function inNewPage(browser, hosting, work) {
  const [site, page] = [await serveSite(hosting), await browser.newPage({ viewport: { width: 1400, height: 900 } })];
  page.setDefaultTimeout(300_000);
  try {
    return await work(page, site.url);
  } finally {
    await page.close();
    site.close();
  }
}

async function secondsToResults(page) {
  const shown = () =>
    document.querySelector('[aria-label="Ranked pairs"] li') &&
    document.querySelector('.matrix canvas') &&
    performance.now() / 1000;
  return (await page.waitForFunction(shown)).jsonValue();
}

async function report(page, url, set) {
  const folder = mkdtempSync(join(tmpdir(), 'clonescope-'));
  await page.goto(url);
  await chooseFiles(page, { [`${set}.jsonl`]: jsonLines(sharedRows(set).fragments.slice(0, FRAGMENTS)) });
  await chooseDetector(page, 'syntax');
  await rankedPairs(page).first().waitFor();
  const start = performance.now();
  const saved = await saveReport(page, folder);
  const making = (performance.now() - start) / 1000;
  await page.reload({ waitUntil: 'commit' });
  const inApp = await secondsToResults(page);
  await page.goto(saved.url, { waitUntil: 'commit' });
  const opening = await secondsToResults(page);
  rmSync(folder, { recursive: true });
  const megabytes = Buffer.byteLength(saved.text) / 1e6;
  return [
    {
      measure: `The report of 2,000 fragments of ${set}`,
      ours: `${megabytes.toFixed(2)} MB, made in ${inSeconds(making)}`,
      target: 'under 5 MB',
      met: megabytes < 5,
    },
    {
      measure: 'Opening it from disk',
      ours: inSeconds(opening),
      baseline: `in the app: ${inSeconds(inApp)}`,
      ratio: opening / inApp,
      target: '2 s',
      met: opening <= 2,
    },
  ];
}

async function secondsToSample(page, url) {
  const start = performance.now();
  await page.goto(url, { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Open the sample' }).dispatchEvent('click');
  await page.waitForFunction(() => document.querySelector('[aria-label="Ranked pairs"] li'));
  return (performance.now() - start) / 1000;
}

async function firstVisit(browser) {
  const times = { plain: [], ours: [] };
  for (let round = 0; round < 3; round++) {
    times.plain.push(await inNewPage(browser, {}, secondsToSample));
    times.ours.push(await inNewPage(browser, { isolated: false, offline: true }, secondsToSample));
  }
  const [plain, ours] = Object.values(times).map((each) => each.sort((one, other) => one - other)[1]);
  return {
    measure: 'The sample on a first visit, with the service worker and its reload (median of 3)',
    ours: inSeconds(ours),
    baseline: `without: ${inSeconds(plain)}`,
    ratio: ours / plain,
    target: '1.5 s',
    met: ours <= 1.5,
  };
}

export default async function shareBench() {
  const browser = await launchChromium();
  try {
    const rows = [await firstVisit(browser)];
    for (const set of hasSharedData ? ['bcb', 'atcoder'] : []) {
      rows.push(...(await inNewPage(browser, {}, (page, url) => report(page, url, set))));
    }
    return rows;
  } finally {
    await browser.close();
  }
}
