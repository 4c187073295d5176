// The combined detector on pairs that it was not fitted on. Thresholds are the best on the training pairs.

import { openSource } from '../scripts/combined/signals.ts';
import { SOURCES } from '../scripts/combined/sources.ts';
import { Label, Split } from '../src/core/datasets/dataset.ts';
import { Analysis } from '../src/core/detectors/analysis.ts';
import { detectorEntry } from '../src/core/detectors/registry.ts';
import { bestThreshold, confusionAt, curveOf } from '../src/core/evaluation/curves.ts';
import { indicesWhere } from '../src/core/evaluation/labelled-pairs.ts';
import { METRICS } from '../src/core/evaluation/metrics.ts';
import { cachedScores } from '../src/core/evaluation/scoring.ts';
import { formatPercent } from '../src/core/format.ts';
import { createJob } from '../src/core/job.ts';
import { hasSharedData, sharedPath } from '../tests/support/shared-data.ts';
import { NO_DATA } from './support/rows.ts';

const TARGETS = { similar: 0.91, unrelated: 0.97 };
const { threshold: shipped } = detectorEntry('combined');

const accuracy = (curve, threshold) => METRICS.accuracy(confusionAt(curve, threshold));

async function scored(source, side, isExplained = true) {
  const { analysis, pairs } = await openSource(sharedPath(), source, side);
  const subjects = analysis.subjects.map((subject) => (isExplained ? subject : { ...subject, explanation: undefined }));
  const { scores } = await cachedScores(new Analysis(subjects, analysis), 'combined', pairs, createJob());
  const isIn = (pair, kind) => !kind || pairs.label[pair] === Label.clone || pairs.typeNames[pairs.type[pair]] === kind;
  const against = (kind?) =>
    curveOf(
      pairs.label,
      scores,
      indicesWhere(scores.length, (pair) => isIn(pair, kind)),
    );
  return { against };
}

/** The mean gap between the probability and the share of clones, over ten bins, with both labels weighing the same. */
function calibrationError({ clones, nonClones }) {
  const gaps = new Float64Array(11);
  for (const [{ scores }, truth] of [
    [clones, 1],
    [nonClones, 0],
  ]) {
    for (const score of scores) gaps[Math.min(9, Math.floor(10 * score))] += (score - truth) / scores.length / 2;
  }
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0);
}

export default async function combinedBench() {
  if (!hasSharedData) return [NO_DATA];
  const rows = [];
  for (const isExplained of [true, false]) {
    const [train, test] = [
      await scored(SOURCES[0], Split.train, isExplained),
      await scored(SOURCES[0], Split.test, isExplained),
    ];
    for (const [kind, least] of Object.entries(TARGETS)) {
      const threshold = bestThreshold(train.against(kind));
      const ours = accuracy(test.against(kind), threshold);
      rows.push({
        measure: `femp against ${kind}, ${isExplained ? 'with' : 'no'} explanations, from ${threshold.toFixed(3)}`,
        ours: formatPercent(ours),
        baseline: `from ${shipped}: ${formatPercent(accuracy(test.against(kind), shipped))}`,
        ...(isExplained && { target: formatPercent(least), met: ours >= least }),
      });
    }
  }
  for (const source of SOURCES) {
    const curve = (await scored(source, Split.test)).against();
    const size = curve.clones.scores.length + curve.nonClones.scores.length;
    const ours = `${formatPercent(accuracy(curve, shipped))}, calibration error ${calibrationError(curve).toFixed(3)}`;
    rows.push({ measure: `${source.name}, ${size} held-out pairs, from ${shipped}`, ours });
  }
  return rows;
}
