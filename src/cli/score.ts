import { pipeline } from 'node:stream/promises';
import { toCsv } from '../core/csv.ts';
import type { Dataset } from '../core/datasets/dataset.ts';
import type { Scorer } from '../core/detectors/detector.ts';
import { everyPair } from '../core/pairs/every-pair.ts';
import { openAnalysis } from './open.ts';
import { tell, terminalJob } from './progress.ts';
import { runCommand } from './run.ts';
import { parseScoreOptions } from './score-options.ts';
import { nodeServices } from './services.ts';

const PAIRS_PER_BATCH = 100_000;
const CHUNK_CHARACTERS = 1_000_000;

const options = parseScoreOptions();
const services = nodeServices();
const job = terminalJob();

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
      // A list of millions of long ids would pass the longest string.
      if (rows.length < CHUNK_CHARACTERS) continue;
      yield rows;
      rows = '';
    }
    yield rows;
  }
}

async function score(): Promise<void> {
  const { dataset, analysis } = await openAnalysis(options.path, [options.detector], options, services, job);
  if (dataset.fragments.length === 1 && !dataset.pairs)
    tell('There is only one fragment, so there is no pair to score.');
  const scorer = await analysis.scorer(options.detector, job);
  tellAbstentions(scorer, dataset);
  await pipeline(csvRows(scorer, dataset), process.stdout);
  for (const note of scorer.notes ?? []) tell(note);
}

await runCommand(score);
