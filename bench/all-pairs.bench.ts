// In Chromium, on seeded unit vectors of 384. Clonescope's time is the whole survey: products, histogram, best pairs,
// nearest neighbours and spanning forest. The bare product is ONNX Runtime's WASM Gemm on every core, of the lower
// triangle alone, with nothing read. Both are the best of three runs. The cos_sim loop runs on 2,000 vectors, and
// its time is scaled by the number of pairs.

import { inArena } from './embedding/arena.ts';
import { inSeconds } from './support/rows.ts';

const SIZE = 10_000;
const LOOP_SIZE = 2000;

const pairsOf = (count) => (count * (count - 1)) / 2;

export default function measure() {
  return inArena(async (fresh) => {
    const threeRuns = async (name) => {
      const call = await fresh();
      return [await call(name, SIZE), await call(name, SIZE), await call(name, SIZE)];
    };
    const runs = await threeRuns('survey');
    const ours = Math.min(...runs);
    const bare = Math.min(...(await threeRuns('bareProduct')));
    const loop = ((await (await fresh())('loopOverCosSim', LOOP_SIZE)) * pairsOf(SIZE)) / pairsOf(LOOP_SIZE);
    const larger = await (await fresh())('survey', 3 * SIZE);
    const against = (baseline, what, time = ours) => ({
      ours: inSeconds(time),
      baseline: `${what}: ${inSeconds(baseline)}`,
    });
    return [
      {
        measure: 'All pairs of 10,000 vectors',
        ...against(loop, 'cos_sim loop'),
        ratio: loop / ours,
        target: '10x',
        met: loop / ours >= 10,
      },
      {
        measure: 'The same, as a multiple of the product',
        ...against(bare, 'bare product'),
        ratio: ours / bare,
        target: 'at most 2x',
        met: ours / bare <= 2,
      },
      {
        measure: 'The first run, which starts the runtime',
        ...against(loop, 'cos_sim loop', runs[0]),
        ratio: loop / runs[0],
      },
      {
        measure: '30,000 vectors, first run',
        ...against(9 * bare, '9 bare products', larger),
        ratio: larger / (9 * bare),
      },
    ];
  });
}
