import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { appUnderTest } from '../support/app.ts';
import { scratchFolder } from '../support/scratch.ts';
import { chooseFiles, downloadBy, goTo, saveToFile, studyOpens, upload } from '../support/stored.ts';
import { filesOf, listedSet } from '../support/trials.ts';

const app = appUnderTest();

const TYPES = ['equivalent', 'equivalent', 'similar', 'unrelated', 'unrelated'];
const ROWS = Array.from({ length: 60 }, (_, pair) => [TYPES[pair % 5], pair < 30 ? 'train' : 'test']);
const FILES = filesOf(listedSet(ROWS));
/** Right about all but pair 32, and silent on pair 59. */
const TOOL = `a,b,score\n${ROWS.slice(0, 59)
  .map(([type], pair) => `${pair}a,${pair}b,${type === 'equivalent' || pair === 32 ? 9 : 2}\n`)
  .join('')}`;

const figure = (page, id) => page.locator(`[data-figure="${id}"]`);

async function evaluating(page, files = FILES) {
  await chooseFiles(page, files);
  await studyOpens(page);
  await goTo(page, 'Evaluate');
}

async function exported(page, id, format) {
  await figure(page, id)
    .getByRole('button', { name: /^Export/ })
    .click();
  return (await downloadBy(page, page.getByRole('menuitem', { name: format }))).buffer;
}

test('outside scores stand beside ours, lead to their pairs, and come out as the command prints them', async () => {
  const page = await app.open('', { colorScheme: 'dark' });
  await evaluating(page);
  await page.getByRole('button', { name: 'Outside scores' }).click();
  await page.getByLabel('Scores file').setInputFiles(upload('tool.csv', 'a,b,score\n0a,0b,high\n'));
  await page.getByRole('alert').getByText('Row 2 has the score "high"').waitFor();
  await page.getByLabel('Scores file').setInputFiles(upload('tool.csv', TOOL));
  await page.getByText('tool: No score for 1 of 30 test pairs').waitFor();
  expect(await page.getByRole('region', { name: 'All pairs: accuracy' }).textContent()).toContain('94.4%');

  const counts = () => figure(page, 'confusion').locator('td.number').allTextContents();
  await expect.poll(counts).toEqual(['12', '0', '0', '1', '16', '1']);
  await page.getByRole('slider').press('Home');
  await expect.poll(counts).toEqual(['12', '0', '0', '17', '0', '1']);

  // The last bar is that of the non-clones with the highest scores.
  const bars = figure(page, 'scores').getByRole('button', { name: /Arrow keys/ });
  for (const key of ['ArrowRight', 'ArrowLeft', 'Enter']) await bars.press(key);
  await page.getByRole('dialog', { name: '1 test pair' }).getByRole('link', { name: '32a' }).click();
  await page.waitForURL(/compare\?a=32a&b=32b/);
  await page.goBack();
  await page.reload();
  await page.getByRole('dialog', { name: '1 test pair' }).getByRole('button', { name: 'Close' }).click();

  await goTo(page, 'Side by side');
  await page.getByRole('checkbox', { name: 'tool' }).click();
  await figure(page, 'results').getByText('tool').waitFor();
  const entrants = new URLSearchParams(page.url().split('?')[1]).getAll('with');
  const svg = String(await exported(page, 'who-is-right', 'SVG'));
  expect(svg).toMatch(/<desc>.*Seed: 1.*Who is right.*None: /s);
  expect(svg).toContain('rgb(0, 114, 178)');
  await figure(page, 'precision-recall').locator('svg.recharts-surface').waitFor();
  const files = unzipSync((await downloadBy(page, page.getByRole('button', { name: 'Export this view' }))).buffer);
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(['results.tex', 'significance.md', 'roc.svg', 'record.csv']),
  );
  expect(strFromU8(files['rejected-by-branches.png'].subarray(1, 4))).toBe('PNG');
  expect(strFromU8(files['roc.svg'])).not.toContain('var(');

  const study = join(scratchFolder(), 'study.clonescope');
  writeFileSync(study, (await saveToFile(page, await page.locator('.rail-study p').textContent())).buffer);
  const flags = ['--format', 'csv', ...entrants.flatMap((id) => ['--detector', id])];
  const { stdout } = await promisify(execFile)('npm', ['run', '-s', 'evaluate', '--', study, ...flags]);
  for (const id of ['results', 'significance', 'syntax-bias']) expect(stdout).toContain(strFromU8(files[`${id}.csv`]));
});

test('the grid trains on each data set, tests on each, and is there after a reload', async () => {
  const page = await app.open();
  await evaluating(page);
  await evaluating(page, filesOf(listedSet(ROWS.slice(1))));
  await page.goto(`${page.url()}?view=benchmarks&with=syntax&with=cclearner&epochs=2`);
  await page.getByRole('checkbox', { name: /120 fragments/ }).click();
  await page.getByRole('button', { name: 'Run' }).click();
  const rows = figure(page, 'grid-cells').locator('tbody tr');
  await rows.first().waitFor();
  const before = await rows.allTextContents();
  expect(before).toHaveLength(8);
  expect(before.join()).not.toContain('–');
  await page.reload();
  await expect.poll(() => rows.allTextContents()).toEqual(before);
  await figure(page, 'profiles').locator('tbody tr').last().getByRole('link').click();
  await page.getByRole('dialog', { name: '12 test pairs' }).waitFor();
});

test('the sample has ablations and a time model, and code without labels says what to do', async () => {
  const page = await app.open();
  await page.getByRole('button', { name: 'Open the sample' }).click();
  await studyOpens(page);
  await goTo(page, 'Evaluate');
  await goTo(page, 'Ablations');
  await page.getByRole('region', { name: 'Explanation (no masking): change in MCC' }).waitFor();
  await goTo(page, 'Time');
  expect(await figure(page, 'time-steps').getByRole('row', { name: 'Embed a text' }).textContent()).toMatch(
    /text[\d.]+ [mµ]?s/,
  );
  await evaluating(page, { 'a.py': 'def f(x):\n    return x\n\ndef g(y):\n    return y + 1\n' });
  await page.getByRole('link', { name: 'Mark pairs in Explore' }).waitFor();
});
