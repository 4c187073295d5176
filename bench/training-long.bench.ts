// ASTNN's training on bcb in Chromium, and the accuracy of the three detectors, shipped and newly trained.
// "Untrained" is one epoch at a learning rate of 1e-7, which leaves the weights where they started.

import { mkdirSync, writeFileSync } from 'node:fs';
import { formatPercent } from '../src/core/format.ts';
import { bcbFigures, FEMP_TARGETS, fempFigures } from '../tests/support/learned-figures.ts';
import { hasSharedData, sharedPath } from '../tests/support/shared-data.ts';
import { gigabytes } from './support/memory.ts';
import { NO_DATA } from './support/rows.ts';
import { trainInChromium } from './training/in-chromium.ts';

const MODEL_FILE = '.cache/astnn-on-bcb.safetensors';
const UNTRAINED = ['--train-option', 'epochs=1', '--train-option', 'learningRate=1e-7'];

async function bcbRow(detector, weights, ...args) {
  const { sound, ...others } = await bcbFigures('--detector', detector, ...args);
  const beside = Object.entries(others).map(([name, value]) => `${name} ${value.toFixed(3)}`);
  const ours = `${sound.toFixed(3)} (${beside.join(', ')})`;
  return { measure: `${detector}, ${weights}: F1 on bcb's T1 to MT3`, ours, target: '0.90', met: sound >= 0.9 };
}

async function fempRows(detector, target) {
  const percents = ({ similar, unrelated }) => [similar, unrelated].map((share) => formatPercent(share)).join(', ');
  const training = ['--train', sharedPath('femp')];
  const untrained = await fempFigures('--detector', detector, ...training, ...UNTRAINED);
  const [trained, shipped] = [
    await fempFigures('--detector', detector, ...training),
    await fempFigures('--detector', detector),
  ];
  const row = (weights, figures) => ({
    measure: `${detector}, ${weights}: accuracy on femp against similar, unrelated`,
    ours: percents(figures),
    target: percents(target),
    met: Object.entries(figures).every(([kind, share]) => share >= target[kind]),
  });
  const ownRow = row('trained on femp', trained);
  const hasLearned = Object.entries(trained).every(([kind, share]) => share > untrained[kind]);
  return [
    {
      ...ownRow,
      baseline: `untrained: ${percents(untrained)}`,
      target: `${ownRow.target}, and above untrained`,
      met: ownRow.met && hasLearned,
    },
    row('shipped', shipped),
  ];
}

export default async function measure() {
  if (!hasSharedData) return [NO_DATA];
  const { seconds, time, memory, model } = await trainInChromium('astnn');
  mkdirSync('.cache', { recursive: true });
  writeFileSync(MODEL_FILE, model);
  const rows = [
    { measure: 'astnn: training on bcb in Chromium', ours: time, target: '10 minutes', met: seconds <= 600 },
    { measure: "astnn: the tab's peak memory", ours: gigabytes(memory), target: '2 GB', met: memory < 2e9 },
    await bcbRow('astnn', 'that model', '--model', MODEL_FILE),
    await bcbRow('astnn', 'shipped'),
    await bcbRow('cclearner', 'trained on bcb', '--train', sharedPath('bcb')),
    await bcbRow('cclearner', 'shipped'),
  ];
  for (const [detector, target] of Object.entries(FEMP_TARGETS)) rows.push(...(await fempRows(detector, target)));
  return rows;
}
