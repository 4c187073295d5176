import { expose } from 'comlink';
import { examinePair } from './examine.ts';

expose({
  async millisecondsEach(pairs) {
    const times = [];
    for (const { a, b } of pairs) {
      const start = performance.now();
      await examinePair(a, b);
      times.push(performance.now() - start);
    }
    return times;
  },
});
