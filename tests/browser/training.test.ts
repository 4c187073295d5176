import { expect, test } from 'vitest';
import { appUnderTest } from '../support/app.ts';
import {
  chooseDetector,
  chooseFiles,
  downloadBy,
  exportedPairs,
  goTo,
  rankedPairs,
  studyOpens,
  upload,
} from '../support/stored.ts';
import { trainingSet } from '../support/training-set.ts';

const app = appUnderTest();
const { files } = trainingSet(16);

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const models = (page) => page.getByRole('region', { name: 'Models' }).getByRole('listitem');
const curve = (page) => page.getByRole('region', { name: 'Learning curve' });

async function openTrain(page, detector) {
  await goTo(page, 'Train');
  await chooseDetector(page, detector);
  await page.getByRole('heading', { name: `A new ${detector} model` }).waitFor();
}

async function newStudy(page) {
  await chooseFiles(page, files);
  await studyOpens(page);
}

test('a model is trained, used, renamed, exported, deleted and imported', async () => {
  const page = await app.open();
  await newStudy(page);
  const shipped = await exportedPairs(page, 'cclearner');

  await openTrain(page, 'cclearner');
  await page.getByText('It learns from 12 clones and 12 non-clones').waitFor();
  await page.getByLabel('Name', { exact: true }).fill('Mine');
  await button(page, 'Start training').click();
  await curve(page).getByText('Learning curve: Mine').waitFor();
  expect(await models(page).nth(1).innerText()).toMatch(/10 clones and 10 non-clones.*4 held-out pairs.*In use/s);
  const own = await exportedPairs(page, 'cclearner');
  expect(own).not.toBe(shipped);

  await openTrain(page, 'cclearner');
  await page.getByLabel('Name of the model').fill('Renamed');
  await page.keyboard.press('Enter');
  await curve(page).getByText('Learning curve: Renamed').waitFor();
  const file = await downloadBy(page, page.getByRole('button', { name: /^Export/ }));
  expect(file.name).toBe('Renamed.safetensors');
  await button(page, 'Delete').click();
  await button(page, 'Delete the model').click();
  await expect.poll(() => models(page).count()).toBe(1);
  expect(await exportedPairs(page, 'cclearner')).toBe(shipped);

  await openTrain(page, 'astnn');
  await page.getByLabel('Import a model').setInputFiles(upload('notes.safetensors', 'not a model'));
  await page.getByRole('alert').getByText('not a Clonescope model').waitFor();
  await page.getByLabel('Import a model').setInputFiles(file);
  await curve(page).getByText('Learning curve: Renamed').waitFor();
  expect(await exportedPairs(page, 'cclearner')).toBe(own);

  await page.goto(`${app.url}#/`);
  await newStudy(page);
  await openTrain(page, 'cclearner');
  await button(models(page).filter({ hasText: 'in the study' }), 'Use').click();
  await curve(page).getByText('Learning curve: Renamed').waitFor();
  expect(await exportedPairs(page, 'cclearner')).toBe(own);
});

test('a run outlives a reload and Cancel, and goes on where it was', async () => {
  const page = await app.open();
  await newStudy(page);
  await openTrain(page, 'astnn');
  await page.getByLabel('Most epochs').fill('1000');
  await page.getByLabel('Patience').fill('1000');
  await page.getByLabel('Batch size').fill('4');
  await button(page, 'Start training').click();
  const tray = page.getByLabel('Work in progress');
  const epochIn = async (text) => Number(/poch (\d+)/.exec(await curve(page).getByText(text).innerText())[1]);
  // The time left shows after a second of training, and so does the first checkpoint. The next epoch comes after it.
  await tray.getByText(/Training[\d,]+ of [\d,]+, about .* left/).waitFor();
  const running = await epochIn(/^Epoch \d/);
  await expect.poll(() => epochIn(/^Epoch \d/)).toBeGreaterThan(running + 1);

  await page.reload();
  const stopped = await epochIn('This run stopped');
  await button(page, 'Resume').click();
  expect(await epochIn(/^Epoch \d/)).toBeGreaterThanOrEqual(stopped);
  await expect.poll(() => epochIn(/^Epoch \d/)).toBeGreaterThan(stopped);
  await button(tray, 'Cancel').click();
  await button(page, 'Discard').click();
  await curve(page).getByText('Learning curve: shipped weights').waitFor();
  expect(await models(page).count()).toBe(1);
});

test('Compare shows the evidence of each', async () => {
  const page = await app.open();
  await newStudy(page);
  await goTo(page, 'Explore');
  await rankedPairs(page).first().waitFor();
  const compare = (detector) =>
    page.goto(page.url().replace(/\/(explore|compare).*/, `/compare?a=0x&b=0value&detector=${detector}`));
  await compare('cclearner');
  await expect.poll(() => page.getByRole('region', { name: 'Token classes' }).getByRole('progressbar').count()).toBe(8);
  for (const [detector, text] of [
    ['astnn', 'the two vectors differ'],
    ['infercode', 'the more attention'],
  ]) {
    await compare(detector);
    await page.getByText(text).waitFor();
    await page.locator('.cm-content .emphasis-3').first().waitFor();
  }
});
