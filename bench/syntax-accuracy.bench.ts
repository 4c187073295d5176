// The syntax detector beside Dolos, both with default settings, on pairs that were not used to tune it, except
// ir-plag's odd-numbered tasks. The ratio is of misranked pairs, 1 - AUC.

import { detectorEntry } from '../src/core/detectors/registry.ts';
import { formatPercent } from '../src/core/format.ts';
import { hasSharedData } from '../tests/support/shared-data.ts';
import { auc, scorePairs, shareOf } from '../tests/unit/syntax/scoring.ts';
import { NO_DATA } from './support/rows.ts';
import { disguisedPairs, listedPairs } from './syntax/pair-sets.ts';
import { installPeers, scoredByDolos } from './syntax/peers.ts';

const DISGUISED = 400;

async function ranking(measure, pairs, least?) {
  const [ours, theirs] = [auc(await scorePairs(pairs)), auc(scoredByDolos(pairs))];
  return {
    measure: `AUC, ${measure}`,
    ours: ours.toFixed(4),
    baseline: `Dolos: ${theirs.toFixed(4)}`,
    ratio: ours < 1 ? (1 - theirs) / (1 - ours) : undefined,
    target: least ? `AUC ${least}` : '2x',
    met: least ? ours >= least : 1 - theirs >= 2 * (1 - ours),
  };
}

async function typeRows(pairs) {
  const scored = await scorePairs(pairs);
  const { threshold } = detectorEntry('syntax');
  const isFlagged = ({ score }) => score >= threshold;
  const row = (measure, share, target, met) => ({
    measure: `bcb: ${measure}`,
    ours: formatPercent(share),
    target,
    met,
  });
  const typed = (type) => shareOf(scored, type, ({ found }) => found === type);
  const [recall, alarms] = [shareOf(scored, 'ST3', isFlagged), shareOf(scored, '', isFlagged)];
  return [
    ...['T1', 'T2'].map((type) => row(`${type} pairs that get their type`, typed(type), '99%', typed(type) >= 0.99)),
    row(`ST3 pairs from ${threshold} up`, recall, '95%', recall >= 0.95),
    row(`non-clones from ${threshold} up`, alarms, 'under 1%', alarms < 0.01),
  ];
}

export default async function syntaxAccuracyBench() {
  if (!hasSharedData) return [NO_DATA];
  installPeers();
  const bcb = listedPairs('bcb', ({ split }) => split === 'test');
  const rows = [
    ...(await typeRows(bcb)),
    await ranking(
      'bcb, T1 to MT3',
      bcb.filter(({ type }) => type !== 'T4'),
    ),
    await ranking('ir-plag', listedPairs('ir-plag'), 0.8),
    { ...(await ranking('codenet, solutions of one problem', listedPairs('codenet'))), target: undefined },
  ];
  for (const [name, language] of [
    ['gcj', 'java'],
    ['atcoder', 'java'],
    ['atcoder', 'cpp'],
    ['atcoder', 'python'],
  ]) {
    rows.push(
      await ranking(`disguised copies, ${name}, ${language}`, await disguisedPairs(name, 'test', language, DISGUISED)),
    );
  }
  return rows;
}
