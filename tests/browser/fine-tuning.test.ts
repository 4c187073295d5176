import { join } from 'node:path';
import { expect, test } from 'vitest';
import { nodeServices } from '../../src/cli/services.ts';
import { Analysis } from '../../src/core/detectors/analysis.ts';
import { detectorSettingsSchema } from '../../src/core/detectors/settings.ts';
import { createJob } from '../../src/core/job.ts';
import { appUnderTest } from '../support/app.ts';
import { hubAnswer } from '../support/embedding.ts';
import { fillTrainForm, trainAs } from '../support/fine-tuning-steps.ts';
import { scratchFolder } from '../support/scratch.ts';
import { chooseFiles, goTo, rankedPairs } from '../support/stored.ts';
import { tinyModelFiles, writeTinyModel } from '../support/tiny-transformer.ts';

const app = appUnderTest();

// In no programming language, so that the other detectors stay idle.
const FRAGMENTS = ['red', 'green', 'blue', 'black'].flatMap((colour) =>
  ['sum', 'count'].map((group) => ({
    id: `${colour}-${group}`,
    group,
    code: `${colour} ${group}`,
    explanation: `The method returns the ${group} of the ${colour} elements.`,
  })),
);

async function openStudy() {
  const page = await app.open();
  const asked = [];
  const models = { 'me/tiny': { files: await tinyModelFiles() } };
  await page.context().route('https://huggingface.co/**', (route) => {
    const { pathname } = new URL(route.request().url());
    asked.push(pathname);
    return route.fulfill({ ...hubAnswer(models, pathname), headers: { 'access-control-allow-origin': '*' } });
  });
  await chooseFiles(page, { 'fragments.jsonl': FRAGMENTS.map((fragment) => JSON.stringify(fragment)).join('\n') });
  await rankedPairs(page).first().waitFor();
  return { page, asked };
}

async function compareBy(page, detector, [a, b] = FRAGMENTS) {
  const query = new URLSearchParams({ a: a.id, b: b.id, detector });
  await page.goto(page.url().replace(/(study\/[^/]+)\/.*/, `$1/compare?${query}`));
}

const shownScore = async (page, name) => Number(await page.getByRole('tab', { name }).locator('.score').textContent());

test('explain-tuned scores out of the box as it does in Node, and with a linear map once one is trained', async () => {
  const { page, asked } = await openStudy();
  await compareBy(page, 'explain-tuned');
  await page.getByText('layers were fine-tuned on femp').waitFor();
  const setting = { settings: detectorSettingsSchema.parse({}), services: nodeServices(), template: [] };
  const scorer = await new Analysis(FRAGMENTS.slice(0, 2), setting).scorer('explain-tuned', createJob());
  const [inNode] = await scorer.score({ a: Uint32Array.of(0), b: Uint32Array.of(1) }, createJob());
  expect(await shownScore(page, 'Tuned explanation')).toBeCloseTo(inNode, 2);

  await fillTrainForm(page, 'explain-tuned');
  await page.getByLabel('What is trained').selectOption('linear');
  await trainAs(page, 'Quick');
  await compareBy(page, 'explain-tuned');
  await page.getByText('Quick mode: only a linear map').waitFor();
  expect(asked).toEqual([]);
});

test('codebert abstains until it is trained, on a base that is fetched only at the press of its button', async () => {
  const { page, asked } = await openStudy();
  await compareBy(page, 'codebert');
  await page.getByText('CodeBERT comes with no weights').waitFor();
  await fillTrainForm(page, 'codebert', { 'Base model': 'me/tiny', 'Most epochs': 1 });
  await page.getByText('The base model is not in this browser').waitFor();
  expect(await page.getByRole('button', { name: 'Start training' }).count()).toBe(0);
  expect(asked).toEqual([]);

  await page.getByRole('button', { name: 'Look up size' }).click();
  const download = page.getByRole('button', { name: 'Download 1.7 MB' });
  await download.waitFor();
  expect(asked.filter((path) => !path.startsWith('/api/'))).toEqual([]);
  await download.click();
  await trainAs(page, 'Mine');
  await compareBy(page, 'codebert');
  await page.getByText('The model read all 2 tokens of the first fragment').waitFor();
  const score = await shownScore(page, 'CodeBERT');
  expect(score).toBeGreaterThan(0);

  // The same model from a folder serves as well.
  await goTo(page, 'Settings');
  const row = page.getByRole('listitem', { name: 'me/tiny' });
  await row.getByRole('button', { name: 'Delete' }).click();
  await row.waitFor({ state: 'detached' });
  const folder = await writeTinyModel(join(scratchFolder(), 'tiny'));
  await page.locator('input[aria-label="Load a base model from a folder"]').setInputFiles(folder);
  await page.getByRole('listitem', { name: 'tiny' }).waitFor();
  await page.goBack();
  await page.reload();
  await compareBy(page, 'codebert', FRAGMENTS.slice(2));
  await page.getByText('The model read all 2 tokens of the first fragment').waitFor();
});
