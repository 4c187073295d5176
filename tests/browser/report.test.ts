import { expect, test } from 'vitest';
import { unpackStudy } from '../../src/engine/report/frozen-study.ts';
import { appUnderTest } from '../support/app.ts';
import { eventually, explore, figures, listed } from '../support/explore-steps.ts';
import { jsonLines } from '../support/import-inputs.ts';
import { saveReport } from '../support/report-steps.ts';
import { scratchFolder } from '../support/scratch.ts';
import { chooseDetector, chooseFiles, rankedPairs } from '../support/stored.ts';

const app = appUnderTest();

const MARKUP = '</script><!--<script><img src=x onerror=alert(1)>';
const summing = (name, text) =>
  `int ${name}(int[] values) {\n  int total = 0;\n  for (int value : values) total += value;\n  log("${text}");\n  return total;\n}`;

const studyIn = ({ text }) => unpackStudy(/id="study">([^<]*)<\/script>\n$/.exec(text)[1]);
const allOf = (report) => [report.name, report.text, JSON.stringify(studyIn(report))].join().toLowerCase();
const pairPanel = (page) => page.getByRole('region', { name: 'Pair', exact: true });

async function fromDisk(page, { url }) {
  const report = await page.context().newPage();
  const requests = [];
  report.on('request', (request) => requests.push(request.url()));
  await page.context().setOffline(true);
  await report.goto(url);
  await rankedPairs(report).first().waitFor();
  return { report, requests };
}

async function moveThreshold(page, threshold) {
  await page.getByRole('slider', { name: 'Threshold' }).fill(threshold);
  await page.getByText(`pairs from ${threshold}`).first().waitFor();
}

test("the sample's report shows what Explore shows, follows the threshold, prints, and can make no request", async () => {
  const page = await app.open();
  await page.getByRole('button', { name: 'Open the sample' }).click();
  await rankedPairs(page).first().waitFor();
  const saved = await saveReport(page, scratchFolder());
  const { report, requests } = await fromDisk(page, saved);

  const labels = report.getByRole('region', { name: 'Against the labels' }).locator('dl');
  const before = await labels.textContent();
  for (const each of [page, report]) await moveThreshold(each, '0.85');
  const shown = async (each) => [await figures(each), (await listed(each)).slice(0, 6)];
  await eventually(async () => String(await shown(report)) === String(await shown(page))).toBe(true);
  expect(await labels.textContent()).not.toBe(before);
  await eventually(() => report.locator('.recharts-line').count()).toBe(7);

  await report.getByRole('img', { name: /^Similarity matrix of 60/ }).click({ position: { x: 100, y: 300 } });
  await pairPanel(report)
    .getByText(/^Score 0\.\d{3}$/)
    .waitFor();
  await report.getByLabel('Matched code').waitFor();
  await report.getByRole('tab', { name: 'Clusters' }).click();
  await report.getByLabel('Clone clusters').getByRole('button').first().click();
  await report.getByLabel('Selected fragments').waitFor();
  await report.getByRole('button', { name: 'Clear', exact: true }).click();

  await report.emulateMedia({ media: 'print' });
  await eventually(() =>
    report
      .getByRole('table', { name: /^Pairs from 0.850 up/ })
      .locator('tbody tr')
      .count(),
  ).toBe(50);
  expect(requests).toEqual([saved.url]);
  await page.context().setOffline(false);
  const reach = (url) => fetch(url, { mode: 'no-cors' }).then(Boolean, () => false);
  expect(await report.evaluate(reach, app.url)).toBe(false);
});

test('markup in code, names and explanations stays text; without code none is left; labels are replaced', async () => {
  const page = await app.open();
  const rows = ['Ingeborg', 'Okonkwo', 'Zhang'].map((person, at) => ({
    id: at === 0 ? MARKUP : `${person}-1`,
    language: 'java',
    group: at < 2 ? 'quokka' : 'wombat',
    code: summing(`secretRoutine${at}`, MARKUP),
    explanation: `Confidential: ${person} solves QUOKKA. ${MARKUP}`,
  }));
  await chooseFiles(page, { 'midterms.jsonl': jsonLines(rows) });
  await chooseDetector(page, 'syntax');
  await rankedPairs(page).first().waitFor();
  const whole = await saveReport(page, scratchFolder());
  expect(allOf(whole)).toContain('secretroutine');
  expect(allOf(await saveReport(page, scratchFolder(), { code: false }))).not.toMatch(/secretroutine|confidential/);
  const anonymous = await saveReport(page, scratchFolder(), { replacesNames: true });
  expect(allOf(anonymous)).not.toMatch(/okonkwo|zhang|quokka|wombat|midterms/);
  expect(studyIn(anonymous).dataset.fragments.map(({ group }) => group)).toEqual(['group 1', 'group 1', 'group 2']);

  const { report } = await fromDisk(page, whole);
  await rankedPairs(report).filter({ hasText: MARKUP }).first().click();
  await report.getByLabel(`Code of ${MARKUP}`).getByText(MARKUP).waitFor();
  await pairPanel(report).getByText(`Confidential: Ingeborg solves QUOKKA. ${MARKUP}`).waitFor();
  expect(await report.locator('img').count()).toBe(0);
});

test.each(['function', 'folder'])('replaced names leave nothing of the paths of a %s study', async (unit) => {
  const page = await app.open();
  const file = (name, person) =>
    `// By Someone Unlisted\nclass Ledgerbook {\n${summing(name, `${person} wrote LEDGERBOOK`)}\n}`;
  const files = {
    'ingeborg_vik/Ledgerbook.java': file('tallyho', 'Ingeborg Vik'),
    'ingeborg_vik/Sundry.java': 'class Sundry {\n  int twice(int x) {\n    return 2 * x;\n  }\n}',
    'okonkwo/Ledgerbook.java': file('tallyho', 'okonkwo'),
  };
  await explore(page, files, unit);
  const saved = await saveReport(page, scratchFolder(), { replacesNames: true });
  expect(allOf(saved)).not.toMatch(/ingeborg|\bvik\b|okonkwo|ledgerbook|sundry|someone unlisted/);
  if (unit === 'function') expect(allOf(saved)).not.toContain('tallyho');

  const { report } = await fromDisk(page, saved);
  await rankedPairs(report).first().click();
  await report.getByLabel('Matched code').getByText('total').first().waitFor();
  expect(await pairPanel(report).textContent()).toMatch(/file 1.*for \(int value : values\) total \+= value;/);
});

test('a pair that a large report does not hold is never given a low score', async () => {
  const page = await app.open();
  const rows = Array.from({ length: 500 }, (_, at) => {
    const code = at % 2 ? summing('sum', at) : `def f${at}(s):\n    while s.pop(${at}):\n        yield s`;
    return { id: `f${at}`, language: at % 2 ? 'java' : 'python', code };
  });
  await chooseFiles(page, { 'many.jsonl': jsonLines(rows) });
  await rankedPairs(page).first().waitFor();
  const saved = await saveReport(page, scratchFolder(), { code: false });
  const { report } = await fromDisk(page, { url: `${saved.url}#/?a=f498&b=f499` });
  await pairPanel(report)
    .getByRole('heading', { name: /^Not (computed|listed)/ })
    .waitFor();
  await report
    .getByLabel('Legend')
    .getByText(/Not (computed|listed)/)
    .waitFor();
  expect(await figures(report)).toEqual(await figures(page));
});
