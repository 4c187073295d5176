import { expect, test } from 'vitest';
import { everyPair } from '../../../src/core/pairs/every-pair.ts';

test('every pair comes once, across batches', () => {
  const pairs = [...everyPair(4, 4)].flatMap(({ a, b }) => Array.from(a, (_, at) => `${a[at]}${b[at]}`));
  expect(pairs).toEqual(['01', '02', '03', '12', '13', '23']);
  expect([...everyPair(1, 4)]).toEqual([]);
});
