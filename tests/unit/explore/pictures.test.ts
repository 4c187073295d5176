import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mapOf } from '../../../src/core/explore/map.ts';
import { partnersOf } from '../../../src/core/explore/partners.ts';
import { TILE, Tiler, UNKNOWN } from '../../../src/core/explore/tiles.ts';
import { createJob } from '../../../src/core/job.ts';
import { anyRows, studyOf } from './studies.ts';

const FLOOR = 0.72;

test('a cell that was not computed is never given a low score, and a block shows its best', async () => {
  await fc.assert(
    fc.asyncProperty(anyRows, async (rows) => {
      const { survey, scorer } = await studyOf(rows, {}, FLOOR);
      const tiler = new Tiler(survey, partnersOf(survey), Uint32Array.from(rows.keys()));
      const [cells, blocks] = await Promise.all([0, 5].map((level) => tiler.tile({ level, row: 0, column: 0 })));
      const expected = (a, b) => {
        if (rows[a].place < 0 || rows[b].place < 0) return Number.NaN;
        return scorer.scoreOf(a, b) >= FLOOR ? scorer.scoreOf(a, b) : UNKNOWN;
      };
      const table = (cellAt) => rows.map((_, a) => rows.map((_, b) => cellAt(a, b)));
      expect(table((a, b) => cells[a * TILE + b])).toEqual(table(expected));
      expect(blocks[0]).toBe(rows.some(({ place }) => place >= 0) ? 1 : Number.NaN);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('the map keeps groups apart, leaves out what has no score, and is the same each time', async () => {
  const rows = Array.from({ length: 41 }, (_, at) => ({ place: at === 40 ? -1 : (at % 2) * 18 + at / 40 }));
  const { survey } = await studyOf(rows);
  const points = await mapOf(survey, createJob());
  const distance = (a, b) => Math.hypot(points[2 * a] - points[2 * b], points[2 * a + 1] - points[2 * b + 1]);
  const placed = [...rows.keys()].slice(0, 40);
  const nearestTo = (a) => placed.filter((b) => b !== a).sort((one, other) => distance(a, one) - distance(a, other))[0];
  expect(placed.map((a) => nearestTo(a) % 2)).toEqual(placed.map((a) => a % 2));
  expect(points[80]).toBeNaN();
  expect(await mapOf(survey, createJob())).toEqual(points);
});
