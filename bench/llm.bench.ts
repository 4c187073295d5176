// The explain step in the built app in Chromium, from the press of Send until the app says that all is stored, against
// an HTTP/2 server on this machine that takes 3.3 s an answer and sets no limit. The baseline is the same app held to
// one request at a time, timed on 5 functions and scaled to 1,000: all of them would take 55 minutes.

import { launchChromium } from '../tests/support/chromium.ts';
import {
  addingFragments,
  chooseLlm,
  confirmRun,
  openExplanations,
  openRunDialog,
} from '../tests/support/explain-steps.ts';
import { after, startLlmServer, testCertificate } from '../tests/support/llm-server.ts';
import { serveSite } from '../tests/support/site.ts';
import { goTo } from '../tests/support/stored.ts';
import { watchLongTasks } from './support/long-tasks.ts';

const COUNT = 1000;
const BASELINE_COUNT = 5;
const ANSWER_MS = 3300;

async function timeRun(page, site, server, { count, model, atOnce }) {
  await page.goto(`${site.url}#/settings`);
  await chooseLlm(page, { url: server.url, model });
  await page.getByText('More settings').click();
  await page.getByLabel('Most requests at once').fill(atOnce);
  await goTo(page, 'Home');
  await openExplanations(page, addingFragments(count));
  await openRunDialog(page);
  await page.locator('.run-figures').getByText(new URL(server.url).host).waitFor();
  const longestTask = await watchLongTasks(page);
  const before = server.questions.length;
  const start = performance.now();
  await confirmRun(page);
  await page
    .getByText(`Explained ${count.toLocaleString('en')} functions.`, { exact: true })
    .waitFor({ timeout: 300_000 });
  const seconds = (performance.now() - start) / 1000;
  return { seconds, requests: server.questions.length - before, longestTask: await longestTask('in the run') };
}

export default async function measure() {
  const certificate = await testCertificate();
  const server = await startLlmServer({ certificate, reply: after(ANSWER_MS) });
  const site = await serveSite();
  const browser = await launchChromium([certificate.flag]);
  try {
    const page = await browser.newPage();
    const serial = await timeRun(page, site, server, { count: BASELINE_COUNT, model: 'mock-large', atOnce: '1' });
    // An empty field means the default.
    const first = await timeRun(page, site, server, { count: COUNT, model: 'mock-small', atOnce: '' });
    const second = await timeRun(page, site, server, { count: COUNT, model: 'mock-small', atOnce: '' });
    const serialSeconds = (serial.seconds * COUNT) / BASELINE_COUNT;
    const ratio = serialSeconds / first.seconds;
    return [
      {
        measure: '1,000 explanations at 3.3 s each',
        ours: `${first.seconds.toFixed(1)} s, ${first.requests} requests, at most ${server.peak} at once`,
        baseline: `${serialSeconds.toFixed(0)} s one at a time`,
        ratio,
        target: '20x',
        met: ratio >= 20 && first.requests === COUNT,
      },
      {
        measure: 'The same functions in a second study',
        ours: `${second.seconds.toFixed(1)} s, ${second.requests} requests`,
        target: 'no request',
        met: second.requests === 0,
      },
      first.longestTask,
    ];
  } finally {
    await browser.close();
    site.close();
    server.close();
  }
}
