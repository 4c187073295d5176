import { expect, test } from 'vitest';
import { detectorSettingsSchema } from '../../../src/core/detectors/settings.ts';
import { seenCount } from '../../../src/core/evaluation/seen.ts';
import { hasSharedData, sharedRows } from '../../support/shared-data.ts';

const analysis = { settings: detectorSettingsSchema.parse({}) };

test.skipIf(!hasSharedData)('syntax and combined own up to the fragments that they were fitted on', async () => {
  const { fragments, pairs } = sharedRows('femp');
  const standing = (split, sides) => {
    const ids = new Set(pairs.filter((pair) => pair.split === split).flatMap((pair) => sides.map((it) => pair[it])));
    return fragments.filter(({ id }) => ids.has(id));
  };
  const [firsts, trained, tested] = [
    standing('train', ['a']),
    standing('train', ['a', 'b']),
    standing('test', ['a', 'b']),
  ];
  expect(await seenCount(analysis, 'syntax', firsts)).toBe(firsts.length);
  expect(await seenCount(analysis, 'combined', trained)).toBe(trained.length);
  expect([await seenCount(analysis, 'syntax', tested), await seenCount(analysis, 'combined', tested)]).toEqual([0, 0]);
  expect(await seenCount(analysis, 'behaviour', trained)).toBeUndefined();
});
