import { describe, expect, test } from 'vitest';
import { disguisedPairs, listedPairs } from '../../../bench/syntax/pair-sets.ts';
import { detectorEntry } from '../../../src/core/detectors/registry.ts';
import { hasSharedData } from '../../support/shared-data.ts';
import { auc, scorePairs, shareOf } from './scoring.ts';

describe.skipIf(!hasSharedData)('on public data', () => {
  test("BigCloneBench's types, at the default threshold", async () => {
    const scored = await scorePairs(listedPairs('bcb', ({ split }) => split === 'test'));
    const share = (type, holds) => shareOf(scored, type, holds);
    const isFlagged = ({ score }) => score >= detectorEntry('syntax').threshold;
    expect(share('T1', ({ found }) => found === 'T1')).toBeGreaterThanOrEqual(0.99);
    expect(share('T2', ({ found }) => found === 'T2')).toBeGreaterThanOrEqual(0.99);
    expect(share('ST3', isFlagged)).toBeGreaterThanOrEqual(0.95);
    expect(share('', isFlagged)).toBeLessThan(0.01);
  });

  test("IR-Plag's copies rank above honest solutions", async () => {
    expect(auc(await scorePairs(listedPairs('ir-plag')))).toBeGreaterThanOrEqual(0.8);
  });

  test('disguised contest programs rank above honest solutions', async () => {
    expect(auc(await scorePairs(await disguisedPairs('gcj', 'test', 'java', 80)))).toBeGreaterThan(0.99);
  });
});
