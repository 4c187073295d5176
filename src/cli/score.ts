import { pipeline } from 'node:stream/promises';
import { toCsv } from '../core/csv.ts';
import type { Dataset } from '../core/datasets/dataset.ts';
import { importFiles } from '../core/datasets/import.ts';
import { importOptionsSchema } from '../core/datasets/options.ts';
import { reportLines } from '../core/datasets/report-lines.ts';
import { Analysis } from '../core/detectors/analysis.ts';
import type { Scorer } from '../core/detectors/detector.ts';
import { detectorSettingsSchema } from '../core/detectors/settings.ts';
import { subjectsOf } from '../core/detectors/subjects.ts';
import { messageOf } from '../core/fault.ts';
import { everyPair } from '../core/pairs/every-pair.ts';
import { isStudyFile } from '../storage/study-file/name.ts';
import { explainDataset } from './explain.ts';
import { readInputs } from './inputs.ts';
import { tell, terminalJob } from './progress.ts';
import { parseScoreOptions } from './score-options.ts';
import { nodeServices } from './services.ts';
import type { Scoring } from './study-file.ts';

const PAIRS_PER_BATCH = 100_000;

const options = parseScoreOptions();
const services = nodeServices();
const job = terminalJob();

async function read(path: string, unit = options.unit): Promise<Scoring> {
  const inputs = await readInputs(path);
  if (inputs.length === 1 && isStudyFile(inputs[0].path))
    return (await import('./study-file.ts')).readStudy(inputs[0], options, services, job);
  const importOptions = importOptionsSchema.parse({ ...options, unit, stripGiveaways: !options.keepGiveaways });
  const { dataset, report } = await importFiles(inputs, importOptions, services, job);
  for (const line of reportLines(report)) tell(line);
  return { dataset, services };
}

function tellAbstentions(scorer: Scorer, { fragments }: Dataset): void {
  const idsByReason = new Map<string, string[]>();
  for (const [index, { id }] of fragments.entries()) {
    const reason = scorer.abstention(index);
    if (reason === undefined) continue;
    if (!idsByReason.has(reason)) idsByReason.set(reason, []);
    idsByReason.get(reason)?.push(id);
  }
  for (const [reason, ids] of idsByReason) {
    tell(`No score for ${ids[0]}${ids.length > 1 ? ` and ${ids.length - 1} more` : ''}: ${reason}`);
  }
}

async function* csvRows(scorer: Scorer, { fragments, pairs: listed }: Dataset): AsyncGenerator<string> {
  const cells = fragments.map(({ id }) => toCsv([[id]]));
  yield 'a,b,score\n';
  for (const pairs of listed ? [listed] : everyPair(fragments.length, PAIRS_PER_BATCH)) {
    const scores = await scorer.score(pairs, job);
    let rows = '';
    for (let at = 0; at < scores.length; at++) {
      const score = Number.isNaN(scores[at]) ? '' : Math.round(scores[at] * 1e6) / 1e6;
      rows += `${cells[pairs.a[at]]},${cells[pairs.b[at]]},${score}\n`;
    }
    yield rows;
  }
}

async function score(): Promise<void> {
  const { dataset, ...own } = await read(options.path);
  if (options.train) {
    await read(options.train);
    tell(`The ${options.detector} detector learns nothing, so --train does not change its scores.`);
  }
  const template = options.template ? (await read(options.template, 'file')).dataset.files : (dataset.template ?? []);
  const settings = detectorSettingsSchema.parse({ ...own.settings, ...options });
  const explanations = await explainDataset(dataset, options, job);
  const analysis = new Analysis(subjectsOf(dataset, explanations), { settings, template, services: own.services });
  const scorer = await analysis.scorer(options.detector, job);
  for (const note of scorer.notes ?? []) tell(note);
  tellAbstentions(scorer, dataset);
  await pipeline(csvRows(scorer, dataset), process.stdout);
}

try {
  await score();
} catch (error) {
  // A reader such as `head` closes the pipe once it has enough.
  if ((error as NodeJS.ErrnoException).code !== 'EPIPE') {
    tell(messageOf(error));
    process.exitCode = 1;
  }
}
// Worker threads would keep the process alive.
process.stderr.write('', () => process.exit());
