import { nodeServices } from '../../src/cli/services.ts';
import { Analysis } from '../../src/core/detectors/analysis.ts';
import { detectorSettingsSchema } from '../../src/core/detectors/settings.ts';
import { bestThreshold, confusionAt, curveOf } from '../../src/core/evaluation/curves.ts';
import { METRICS } from '../../src/core/evaluation/metrics.ts';
import { createJob } from '../../src/core/job.ts';
import { sharedRows } from '../../tests/support/shared-data.ts';

export const KINDS = ['similar', 'unrelated'];

/** All of femp, with no vector stored yet. */
export function fempAnalysis() {
  const setting = { settings: detectorSettingsSchema.parse({}), services: nodeServices(), template: [] };
  return new Analysis(sharedRows('femp').fragments, setting);
}

/** By kind of non-clone: the accuracy on the test pairs, at the threshold that is best on the training pairs. */
export async function fempAccuracy(scorer) {
  const { fragments, pairs } = sharedRows('femp');
  const places = new Map(fragments.map(({ id }, place) => [id, place]));
  const [a, b] = ['a', 'b'].map((side) => Uint32Array.from(pairs, (pair) => places.get(pair[side])));
  const scores = await scorer.score({ a, b }, createJob());
  const labels = pairs.map(({ label }) => Number(label));
  const accuracyAgainst = (kind) => {
    const [training, test] = ['train', 'test'].map((wanted) => {
      const among = pairs.flatMap(({ split, type }, at) =>
        split === wanted && [kind, 'equivalent'].includes(type) ? at : [],
      );
      return curveOf(labels, scores, Uint32Array.from(among));
    });
    return METRICS.accuracy(confusionAt(test, bestThreshold(training)));
  };
  return Object.fromEntries(KINDS.map((kind) => [kind, accuracyAgainst(kind)]));
}
