import { expect, test } from 'vitest';
import { bcbFigures, FEMP_TARGETS, fempFigures } from '../../support/learned-figures.ts';
import { hasSharedData } from '../../support/shared-data.ts';

test.skipIf(!hasSharedData)("CCLearner's shipped weights find BigCloneBench's T1 to MT3", async () => {
  expect((await bcbFigures('--detector', 'cclearner')).sound).toBeGreaterThan(0.95);
});

test.skipIf(!hasSharedData).each(Object.entries(FEMP_TARGETS))(
  "%s's shipped weights are near the study's on FEMP",
  async (detector, target) => {
    const { similar, unrelated } = await fempFigures('--detector', detector);
    expect(similar).toBeGreaterThanOrEqual(target.similar);
    expect(unrelated).toBeGreaterThanOrEqual(target.unrelated);
  },
);
