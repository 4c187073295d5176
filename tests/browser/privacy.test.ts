import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { appUnderTest } from '../support/app.ts';
import { chooseLlm, confirmRun, explainMissing, openExplanations, openRunDialog } from '../support/explain-steps.ts';
import { startLlmServer } from '../support/llm-server.ts';
import { asUpload, madeUpStudy } from '../support/made-up-study.ts';
import { startRecordingProxy } from '../support/recording-proxy.ts';
import {
  chooseDetector,
  downloadBy,
  exportedPairs,
  goTo,
  importStudyFile,
  rankedPairs,
  saveToFile,
  storedCounts,
  studyCard,
} from '../support/stored.ts';

const app = appUnderTest();

/** Chromium itself asks this host about the forms on any page. The proxy refuses it. */
const BROWSERS_OWN = 'content-autofill.googleapis.com:443';
const KEY = 'sk-private-0123456789abcdef';
const SECRET = 'unpublishedRoutine';
const LLM = { url: 'http://llm.test/v1', key: KEY };
const FRAGMENTS = ['=SUM(A1)', '@second'].map((id, at) => {
  return { id, language: 'java', code: `int ${SECRET}(int x) { return 1 ${'+-'[at]} x; }` };
});

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Only the proxy knows where llm.test is, so to the app it is another machine. */
async function watched() {
  const server = await startLlmServer({ key: KEY });
  const site = new URL(app.url);
  const proxy = await startRecordingProxy({ [site.host]: site.port, 'llm.test': server.port });
  onTestFinished(() => {
    proxy.close();
    server.close();
  });
  const page = await app.open('', { proxy: { server: proxy.url, bypass: '<-loopback>' } });
  const outside = () => proxy.traffic.filter(({ host }) => host !== site.host && host !== BROWSERS_OWN);
  return { page, traffic: proxy.traffic, outside };
}

test('in a full run, code and key go only to the chosen endpoint, and deleting the study leaves neither', async () => {
  const { page, traffic, outside } = await watched();
  await openExplanations(page, FRAGMENTS);
  await explainMissing(page, LLM);
  const csv = await exportedPairs(page, 'explain');
  expect(csv).toContain(`"'=SUM(A1)","'@second"`);
  await goTo(page, 'Evaluate');
  await page.getByRole('heading', { name: 'Evaluate', level: 1 }).waitFor();
  const file = await saveToFile(page, 'fragments');
  await goTo(page, 'Settings');
  const log = String((await downloadBy(page, button(page, 'Save the log as CSV'))).buffer);

  expect(traffic.some(({ url }) => url.endsWith('.onnx'))).toBe(true);
  const hostsWith = (text) => [...new Set(traffic.filter((one) => one.text.includes(text)).map(({ host }) => host))];
  expect([hostsWith(SECRET), hostsWith(KEY)]).toEqual([['llm.test'], ['llm.test']]);
  expect(outside().filter(({ host, url }) => host !== 'llm.test' || url.includes(KEY))).toEqual([]);
  expect(traffic.filter(({ host, method }) => host !== 'llm.test' && /POST|PUT/.test(method))).toEqual([]);
  expect(log.match(/,llm\.test,/g)).toHaveLength(outside().filter(({ method }) => method !== 'OPTIONS').length);
  const saved = Object.values(unzipSync(file.buffer))
    .map((bytes) => strFromU8(bytes))
    .join();
  expect(saved).toContain(SECRET);
  const lastingState = JSON.stringify(await page.context().storageState({ indexedDB: true }));
  for (const text of [saved, log, csv, lastingState]) expect(text).not.toContain(KEY);

  await goTo(page, 'Studies');
  await button(page, 'Delete').click();
  await expect.poll(() => storedCounts(page)).toEqual({});
});

test('"nothing leaves this machine" stops a run that another tab starts, and logs it', async () => {
  const { page, outside } = await watched();
  await openExplanations(page, FRAGMENTS);
  const settings = await page.context().newPage();
  await settings.goto(`${app.url}#/settings`);
  await settings.getByLabel('Nothing leaves this machine').click();
  await settings.getByRole('checkbox', { name: 'Nothing leaves this machine', checked: true }).waitFor();

  await openRunDialog(page);
  await chooseLlm(page, LLM);
  await confirmRun(page);
  await page.getByText('"Nothing leaves this machine" is on, so llm.test may not be reached').first().waitFor();
  await settings.getByText(/^\d+ blocked$/).waitFor();
  expect(outside()).toEqual([]);
});

test('a study file starts no request, and the policy stops those of the page and its engine', async () => {
  const { page, outside } = await watched();
  const study = madeUpStudy(3);
  const detectors = { ...study.settings.detectors, embeddingModel: 'someone/model', url: LLM.url };
  const settings = { detectors, view: { detector: 'explain' }, llm: LLM };
  await importStudyFile(page, await asUpload({ ...study, settings }));
  await studyCard(page, 'Made up').getByRole('link').click();
  await page.getByText('someone/model').first().waitFor();
  await chooseDetector(page, 'syntax');
  await rankedPairs(page).first().waitFor();

  const reach = (url) =>
    fetch(url).then(
      () => 'reached',
      () => 'refused',
    );
  for (const realm of [page, page.workers()[0]])
    expect(await realm.evaluate(reach, `${LLM.url}/models`)).toBe('refused');
  expect(outside()).toEqual([]);
});
