// Training explain-tuned on femp through the Train screen in Chromium, from the press of Start until the model is
// listed. That takes in the frozen layers, validation and the choice of a threshold. The linear map is timed once the
// study's vectors are stored. Each model is then exported, and scored in Node.

import { formatPercent } from '../src/core/format.ts';
import { createJob } from '../src/core/job.ts';
import { modelFromFile } from '../src/core/training/model.ts';
import { withModel } from '../src/core/training/weights.ts';
import { fillTrainForm, trainAs } from '../tests/support/fine-tuning-steps.ts';
import { hasSharedData, sharedPath } from '../tests/support/shared-data.ts';
import { chooseDetector, downloadBy, rankedPairs } from '../tests/support/stored.ts';
import { fempAccuracy, fempAnalysis } from './fine-tuning/femp.ts';
import { gigabytes, tabPeakMemory } from './support/memory.ts';
import { NO_DATA } from './support/rows.ts';
import { withApp } from './support/with-app.ts';

const RUNS = [
  { name: 'The linear map', mode: 'linear', seconds: 15 },
  { name: 'Two epochs on the top two layers', mode: 'layers', fields: { 'Most epochs': 2 }, seconds: 240 },
];

async function measure(browser, page) {
  await page
    .getByLabel('Choose files')
    .setInputFiles(['fragments.jsonl', 'pairs.csv'].map((file) => sharedPath('femp', file)));
  await chooseDetector(page, 'explain');
  await rankedPairs(page).first().waitFor();
  const rows = [];
  for (const { name, mode, fields, seconds } of RUNS) {
    await fillTrainForm(page, 'explain-tuned', fields);
    await page.getByLabel('What is trained').selectOption(mode);
    const start = performance.now();
    const row = await trainAs(page, name);
    const taken = (performance.now() - start) / 1000;
    rows.push({ measure: name, ours: `${taken.toFixed(1)} s`, target: `${seconds} s`, met: taken <= seconds });

    const { buffer } = await downloadBy(page, row.getByRole('button', { name: 'Export' }));
    const analysis = withModel(fempAnalysis(), modelFromFile(buffer));
    const { similar, unrelated } = await fempAccuracy(await analysis.scorer('explain-tuned', createJob()));
    rows.push({
      measure: 'Its test accuracy against similar, unrelated',
      ours: `${formatPercent(similar)}, ${formatPercent(unrelated)}`,
    });
  }
  return [...rows, { measure: "The tab's peak memory", ours: gigabytes(await tabPeakMemory(browser)) }];
}

export default async function fineTuningLongBench() {
  if (!hasSharedData) return [NO_DATA];
  const work = async ({ page, url, browser }) => {
    await page.goto(url);
    return await measure(browser, page);
  };
  return withApp(work, { timeout: 3_600_000 });
}
