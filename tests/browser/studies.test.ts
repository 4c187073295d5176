import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { appUnderTest } from '../support/app.ts';
import { javaFile } from '../support/import-inputs.ts';
import { asUpload, madeUpStudy, readUpload } from '../support/made-up-study.ts';
import {
  chooseFiles,
  exportedPairs,
  goTo,
  importStudyFile,
  rankedPairs,
  saveToFile,
  storedCounts,
  studyCard,
  studyOpens,
  upload,
} from '../support/stored.ts';

const app = appUnderTest();

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const names = (page) => page.getByRole('list', { name: 'Studies' }).getByRole('link').allTextContents();
const inAnyOrder = (study) => ({
  ...study,
  explanations: new Set(study.explanations),
  vectors: new Map(study.vectors),
});

async function withStudy(study, page) {
  await importStudyFile(page, await asUpload(study));
  await studyCard(page, study.name).waitFor();
  return page;
}

async function remove(page, name) {
  await button(studyCard(page, name), 'Delete').click();
  await page.getByText(`Deleted “${name}”`).waitFor();
}

test('the sample opens with no model, and a saved study gives the same numbers in another browser', async () => {
  const page = await app.open();
  const requests = [];
  page.context().on('request', (request) => requests.push(request.url()));
  await button(page, 'Open the sample').click();
  await rankedPairs(page).first().click();
  expect(requests.filter((url) => url.endsWith('.onnx'))).toEqual([]);
  await button(page.getByLabel('Preview'), 'Not a clone').click();
  await expect.poll(async () => (await storedCounts(page)).marks).toBe(1);
  const numbers = async (tab) => [await exportedPairs(tab, 'syntax'), await exportedPairs(tab, 'explain')];
  const before = await numbers(page);
  expect(before[0]).not.toBe(before[1]);
  const file = await saveToFile(page, 'Sample (model-labelled)');

  const other = await app.open();
  await chooseFiles(other, { [file.name]: file.buffer });
  await studyOpens(other);
  expect(await numbers(other)).toEqual(before);
});

test('rename, copy, delete and undo; cached values go with the last study that uses them', async () => {
  const study = madeUpStudy(3);
  const page = await withStudy(study, await app.open());
  await studyCard(page, 'Made up')
    .getByText(/3 fragments · 2 listed pairs · [\d.]+ kB/)
    .waitFor();
  await button(page, 'Copy').click();
  await button(studyCard(page, 'Made up (copy)'), 'Rename').click();
  await page.getByLabel('Name', { exact: true }).fill('Second');
  await button(page, 'Save').click();
  await expect.poll(() => names(page)).toEqual(['Second', 'Made up']);

  await remove(page, 'Made up');
  expect(await storedCounts(page)).toMatchObject({ studies: 1, cache: 3, explanations: 3 });
  await remove(page, 'Second');
  expect(await storedCounts(page)).toEqual({});

  await button(page, 'Undo').first().click();
  expect(inAnyOrder(await readUpload(await saveToFile(page, 'Made up')))).toEqual(inAnyOrder(study));
});

test('two tabs on one study keep what each saved, and follow its deletion', async () => {
  const one = await app.open();
  await chooseFiles(one, { 'A.java': javaFile(1) });
  await goTo(one, 'Files');
  const two = await one.context().newPage();
  await two.goto(one.url());
  const add = (tab, number) => tab.getByLabel('Add files').setInputFiles(upload(`${number}.java`, javaFile(number)));
  const shows = (tab, count) => tab.getByRole('heading', { name: `Source files: ${count} fragment` }).waitFor();
  await shows(two, 1);
  await add(one, 2);
  await shows(two, 2);
  await add(two, 3);
  await shows(one, 3);

  // A write that began before the other tab's is refused, and does not undo it.
  await one
    .getByLabel('Add files')
    .setInputFiles(upload('late.csv', 'Text\n"int f() { return 1; }"\n"int g() { return 2; }"'));
  await one.getByRole('dialog').waitFor();
  await add(two, 4);
  await shows(two, 4);
  await button(one, 'Import').click();
  await one.getByText('Another tab changed this study meanwhile').waitFor();
  await shows(one, 4);

  await goTo(two, 'Studies');
  await remove(two, 'A');
  await one.getByText('This study is not in this browser').waitFor();
  expect(await storedCounts(one)).toEqual({});
});

test('a tab that is killed in mid-write leaves all of a study or none, and the others whole', async () => {
  const page = await withStudy(madeUpStudy(3), await app.open());
  const before = await storedCounts(page);
  const doomed = await page.context().newPage();
  await doomed.goto(page.url());
  const session = await page.context().newCDPSession(doomed);
  const saving = doomed.waitForFunction(() => /Saving (the study|vectors)/.test(document.body.textContent));
  await importStudyFile(doomed, await asUpload(madeUpStudy(4000, 'Large')));
  await saving;
  await Promise.all([doomed.waitForEvent('crash'), void session.send('Page.crash').catch(() => {})]);

  await page.reload();
  await studyCard(page, 'Made up').waitFor();
  const after = await storedCounts(page);
  if (after.studies === 1) expect(after).toEqual(before);
  else expect(after).toMatchObject({ cache: 4003, explanations: 4003 });
});

test('a full disk is named, loses nothing, and deleting makes room', async () => {
  const page = await app.open();
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(app.url).origin, quotaSize: 2_000_000 });
  await withStudy(madeUpStudy(3), page);
  const before = await storedCounts(page);
  await importStudyFile(page, await asUpload(madeUpStudy(1500, 'Large')));
  await page
    .getByRole('alert')
    .getByText(/storage for Clonescope is full.*Delete a study/)
    .waitFor();
  expect(await storedCounts(page)).toEqual(before);

  await remove(page, 'Made up');
  await withStudy(madeUpStudy(4, 'Small'), page);
  expect(await names(page)).toEqual(['Small']);
});

test("format 1's database and study file open, and hold the same study", async () => {
  const fixture = (name) => readFileSync(new URL(`../fixtures/format-1/${name}`, import.meta.url));
  const indexedDB = JSON.parse(fixture('database.json'));
  const origins = [{ origin: new URL(app.url).origin, localStorage: [], indexedDB }];
  const page = await app.open('studies', { storageState: { cookies: [], origins } });
  const stored = await readUpload(await saveToFile(page, 'Format 1'));
  const file = upload('old.clonescope', fixture('study.clonescope'));
  expect(inAnyOrder(stored)).toEqual(inAnyOrder(await readUpload(file)));
  expect(stored.content.dataset.fragments[2].code).toBe('int add2(int x) {\n  return x + 2; // 足す 🙂\n}');
  expect([stored.vectors.length, stored.marks.length, stored.weights.length]).toEqual([3, 1, 1]);

  await studyCard(page, 'Format 1').getByRole('link').click();
  await goTo(page, 'Explanations');
  await page.getByText('3 of 3 explained').waitFor();
});
