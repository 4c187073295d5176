import { expect, test } from 'vitest';
import { appUnderTest } from '../support/app.ts';
import { downloadBy, goTo, storedCounts } from '../support/stored.ts';

const app = appUnderTest();
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const press = (page, name) => page.getByRole('button', { name }).first().click();
const editor = (page, side) => page.getByRole('textbox', { name: `Function ${side}`, exact: true });
const score = (page, name) => page.getByRole('listitem', { name, exact: true });
const shows = (within, text) => within.getByText(text).first().waitFor();

async function copiedLink(page) {
  await press(page, 'Copy link');
  await shows(page, 'Link copied');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Opens the link as someone else would, and lists what that asks of the network. */
async function follow(link) {
  const page = await app.open('learn');
  const requests = [];
  page.context().on('request', (request) => requests.push(request.url()));
  await page.goto(link);
  return { page, outside: () => requests.filter((url) => !url.startsWith(app.url) && !url.startsWith('blob:')) };
}

test('buttons and typing move the scores, and an explanation stays with its own code', async () => {
  const page = await app.open('learn?lesson=t1');
  const downloads = [];
  page.context().on('request', (request) => request.url().endsWith('.onnx') && downloads.push(request.url()));
  for (const [button, type] of [
    ['Reformat', 'T1'],
    ['Rename variables', 'T2'],
    ['Turn for into while', /T3$/],
  ]) {
    const before = await editor(page, 'B').innerText();
    await press(page, button);
    await expect.poll(() => editor(page, 'B').innerText()).not.toBe(before);
    await shows(score(page, 'Syntax'), type);
  }
  await press(page, 'Turn for into while');
  await shows(page, 'There is no for loop');

  await page.getByRole('tab', { name: 'Masked' }).click();
  const [left, right] = ['A', 'B'].map((side) => page.getByRole('region', { name: `Function ${side}, explained` }));
  await shows(left, 'the sum of the elements of $VAR');
  await shows(right, 'needs a new explanation');
  await press(page, 'Reset');
  await shows(right, 'the sum of the elements of $VAR');
  expect(downloads).toEqual([]);

  await press(page, 'Download the model');
  await shows(score(page, 'Explanation'), '1.000');
  await editor(page, 'B').fill('int sumAbove(int[] values, int limit) { return limit; }');
  await shows(score(page, 'Explanation'), 'needs a new explanation');
  await shows(score(page, 'Behaviour'), 'Not a clone');
  await expect.poll(() => score(page, 'Code embedding').innerText()).toMatch(/0\.\d{3}/);

  await goTo(page, 'Studies');
  await page.getByText('No studies').waitFor();
  expect(await storedCounts(page)).toEqual({});
});

test('a presenter steps from a look-alike through the threshold and training to the quiz', async () => {
  const page = await app.open('learn?lesson=look-alikes');
  await press(page, 'Present');
  await page.getByRole('navigation', { name: 'Screens' }).waitFor({ state: 'hidden' });
  await expect
    .poll(() => page.locator('.trial-card dd').allInnerTexts())
    .toEqual([expect.stringContaining('wanted ='), 'returned true', 'returned false']);
  await editor(page, 'B').press('ArrowRight');
  await shows(page, 'One character differs');
  for (const [key, heading] of [
    ['PageDown', 'on the boundary'],
    ['ArrowRight', 'no harm done'],
    ['ArrowRight', 'Every threshold'],
  ]) {
    await page.keyboard.press(key);
    await page.getByRole('heading', { name: heading }).waitFor();
  }

  const figures = () => page.locator('.lab-figures strong').allInnerTexts();
  await page.getByRole('slider', { name: 'Threshold' }).first().fill('0');
  await expect.poll(figures).toEqual(['0', '72', '50%']);
  await page.getByRole('slider', { name: 'Threshold' }).first().fill('1');
  await expect.poll(figures).toEqual(['72', '0', '50%']);
  await press(page, 'Show a mistake');
  await shows(page.getByRole('region', { name: 'Chosen pair' }), 'Missed');

  await press(page, 'Next step');
  await press(page, 'Train on Copies');
  await shows(page, 'Train again');
  const [home, away] = (await figures()).map((text) => Number.parseInt(text, 10));
  expect(home).toBeGreaterThan(away + 20);

  await press(page, 'Next step');
  await shows(page, 'Which type of clone');
  expect(await page.getByRole('list', { name: 'Scores' }).count()).toBe(0);
  await press(page, 'Type 3');
  await shows(page, 'the answer is “Type 1”');
  await shows(page, '0 of 1 right');
  await page.keyboard.press('Escape');
  await page.getByRole('navigation', { name: 'Screens' }).waitFor();
});

test("a teacher's lesson travels as a link and as a file, and stays text", async () => {
  const notes = '<img src=x onerror=alert(1)> Größe';
  const page = await app.open('learn?write', CLIPBOARD);
  await page.getByLabel('Title').fill('Week 3');
  await press(page, 'Add a step');
  await page.getByLabel('Notes').fill(notes);
  for (const side of ['A', 'B']) {
    await editor(page, side).fill('int twice(int n) { return n + n; }');
    await page.getByLabel(`Explanation of ${side}`).fill(`Doubles, says ${side}.`);
  }
  await editor(page, 'B').fill('int twice(int n) { return n * n; }');
  await shows(page, 'left out of the lesson');
  await page.getByLabel('Show first').selectOption('explanation');
  const link = await copiedLink(page);
  expect(link.split('#')[0]).toBe(app.url);
  const saved = await downloadBy(page, page.getByRole('button', { name: 'Save as a file' }));
  expect(saved.name).toBe('Week 3.lesson.json');

  const { page: student, outside } = await follow(link);
  await shows(student, notes);
  await shows(student, 'Doubles, says A.');
  await shows(student, 'needs a new explanation');
  await shows(score(student, 'Behaviour'), 'Not a clone');
  expect(outside()).toEqual([]);

  await student.goto(link.slice(0, -20));
  await shows(student, 'cut short');
  await student.getByLabel('Open a lesson file').setInputFiles(saved);
  await shows(student, notes);
});

test("Compare's link opens the same pair, compared", async () => {
  const codes = { A: 'int next(int größe) { return größe + 1; }', B: 'int next(int n) { return n + 1; }' };
  const page = await app.open('compare', CLIPBOARD);
  for (const side of ['A', 'B']) await editor(page, side).fill(codes[side]);
  const { page: reader, outside } = await follow(await copiedLink(page));
  await shows(reader.getByRole('tab', { name: /^Syntax/ }), 'T2');
  for (const side of ['A', 'B']) expect(await editor(reader, side).innerText()).toBe(codes[side]);
  expect(outside()).toEqual([]);
});
