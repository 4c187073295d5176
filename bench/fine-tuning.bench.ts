// The shipped weights of explain-tuned beside explain, on femp in Node. Each embeds every explanation afresh.

import { range } from 'd3-array';
import { formatPercent } from '../src/core/format.ts';
import { createJob } from '../src/core/job.ts';
import { hasSharedData } from '../tests/support/shared-data.ts';
import { fempAccuracy, fempAnalysis, KINDS } from './fine-tuning/femp.ts';
import { NO_DATA } from './support/rows.ts';

const TARGETS = { similar: 0.79, unrelated: 0.91 };

async function measure(detector) {
  const analysis = fempAnalysis();
  const start = performance.now();
  const scorer = await analysis.scorer(detector, createJob());
  return { seconds: (performance.now() - start) / 1000, ...(await fempAccuracy(scorer)) };
}

export default async function fineTuningBench() {
  if (!hasSharedData) return [NO_DATA];
  // The first to run would otherwise pay for starting the threads.
  await fempAnalysis().narrowedTo(range(50)).scorer('explain', createJob());
  const [tuned, plain] = [await measure('explain-tuned'), await measure('explain')];
  return [
    ...KINDS.map((kind) => ({
      measure: `explain-tuned on femp's test pairs, equivalent against ${kind}`,
      ours: formatPercent(tuned[kind]),
      baseline: `explain: ${formatPercent(plain[kind])}`,
      target: formatPercent(TARGETS[kind]),
      met: tuned[kind] >= TARGETS[kind],
    })),
    {
      measure: "Embedding femp's explanations with the tuned layers",
      ours: `${tuned.seconds.toFixed(1)} s`,
      baseline: `explain: ${plain.seconds.toFixed(1)} s`,
      ratio: plain.seconds / tuned.seconds,
    },
  ];
}
