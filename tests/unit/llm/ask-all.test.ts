import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { memoryCache } from '../../../src/core/cache.ts';
import { createJob } from '../../../src/core/job.ts';
import { askAll } from '../../../src/core/llm/ask-all.ts';
import { LlmFault } from '../../../src/core/llm/llm.ts';
import { seededRandom } from '../../../src/core/random.ts';

// Servers are simulated on a fake clock, so that minutes of rate limits take no time and counts are exact.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const fail = (kind, retryAfterMs) => Promise.reject(new LlmFault(kind, `It was ${kind}.`, 'Retry.', retryAfterMs));

async function simulate(count, serve, { cache = memoryCache(), signal, fresh, maxConcurrency = 128 } = {}) {
  const seen = { asked: [], answered: [], outcomes: new Map(), peak: 0, cache };
  let underWay = 0;
  const ask = async ([{ content }]) => {
    const index = Number(content);
    seen.asked.push(index);
    seen.peak = Math.max(seen.peak, ++underWay);
    await Promise.resolve(serve(index, { underWay, count: seen.asked.length })).finally(() => underWay--);
    seen.answered.push(index);
    return `answer ${index}`;
  };
  const questions = Array.from({ length: count }, (_, index) => ({
    key: `k${index}`,
    index,
    messages: [{ content: `${index}` }],
  }));
  const onOutcome = ({ index }, outcome) => {
    expect(seen.outcomes.has(index)).toBe(false);
    seen.outcomes.set(index, outcome);
  };
  const llm = { host: 'mock', timeoutMs: 120_000, maxConcurrency, ask };
  const start = performance.now();
  const run = askAll(questions, { llm, cache, fresh, onOutcome }, createJob(undefined, signal))
    .catch((error) => {
      seen.error = error;
    })
    .then(() => {
      seen.seconds = (performance.now() - start) / 1000;
    });
  await vi.runAllTimersAsync();
  await run;
  return seen;
}

describe('concurrency', () => {
  it('rises to the ceiling where the server sets no limit, even when answers vary tenfold', async () => {
    const random = seededRandom(1);
    const { peak, answered } = await simulate(1000, () => sleep(1000 * 10 ** random()));
    expect([peak, answered.length]).toEqual([128, 1000]);
    expect((await simulate(100, () => sleep(3300), { maxConcurrency: 3 })).peak).toBe(3);
  });

  it('recovers from early answers that were unusually quick', async () => {
    expect((await simulate(1000, (index) => sleep(index < 3 ? 100 : 5000))).peak).toBe(128);
  });

  it.each([300, 4000, 15_000, 30_000, 50_000])('floods no server that answers one at a time, in %i ms', async (ms) => {
    let freeAt = 0;
    let longest = 0;
    const { answered, peak } = await simulate(300, (index) => {
      freeAt = Math.max(freeAt, performance.now()) + ms + (index === 0 ? 20_000 : 0);
      longest = Math.max(longest, freeAt - performance.now());
      return sleep(freeAt - performance.now());
    });
    expect(answered).toHaveLength(300);
    expect(longest).toBeLessThanOrEqual(120_000);
    expect(peak).toBeLessThan(12);
  });

  it('settles under a limit on concurrent requests', async () => {
    const { asked, answered } = await simulate(1000, (_, { underWay }) =>
      underWay > 8 ? fail('rate-limit') : sleep(3000),
    );
    expect(answered).toHaveLength(1000);
    expect(asked.length).toBeLessThan(1060);
  });

  it.each([true, false])('outlasts a limit per minute (told how long to wait: %s)', async (isTold) => {
    const used = new Map();
    const { asked, answered, error } = await simulate(400, () => {
      const minute = Math.floor(performance.now() / 60_000);
      used.set(minute, (used.get(minute) ?? 0) + 1);
      if (used.get(minute) <= 50) return sleep(1000);
      return fail('rate-limit', isTold ? 60_000 - (performance.now() % 60_000) : undefined);
    });
    expect([error, answered.length]).toEqual([undefined, 400]);
    expect(asked.length).toBeLessThan(isTold ? 450 : 520);
  });
});

describe('faults', () => {
  it.each([
    ['fatal', 1],
    ['unreachable', 2],
    ['rate-limit', 8],
    ['rejected', 5],
    ['timeout', 10],
    ['unavailable', 20],
  ])('stops a run in which every request is %s after %i requests', async (kind, requests) => {
    const { error, asked } = await simulate(1000, () => sleep(50).then(() => fail(kind)));
    expect([error.kind, asked.length]).toEqual([kind, requests]);
  });

  it('does not sit out a wait of hours', async () => {
    expect((await simulate(10, () => fail('rate-limit', 7_200_000))).asked).toHaveLength(1);
  });

  it('fails only the questions at fault, and asks just those the next time', async () => {
    const faults = { 3: 'unavailable', 20: 'rejected', 21: 'timeout', 30: 'unreachable' };
    const first = await simulate(60, (index) =>
      index >= 50 ? fail('unanswered') : faults[index] ? fail(faults[index]) : sleep(1000),
    );
    expect(first.error).toBeUndefined();
    expect(first.outcomes.get(3)).toEqual({ failure: 'It was unavailable. Retry.' });
    const second = await simulate(60, () => sleep(1000), { cache: first.cache });
    expect(second.asked).toEqual([3, 20, 21, 30, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59]);
  });

  it('pays for no more once storage is full', async () => {
    const cache = { ...memoryCache(), putMany: () => sleep(5000).then(() => Promise.reject(new Error('full'))) };
    const { error, asked, outcomes } = await simulate(1000, () => sleep(1000), { cache });
    expect([error.message, asked.length, outcomes.size]).toEqual(['full', 1, 0]);
  });

  it('keeps the answers that were under way when it was cancelled', async () => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), 3500);
    const first = await simulate(100, () => sleep(1000), { signal: controller.signal });
    expect([first.error.name, first.asked.length, first.outcomes.size]).toEqual(['AbortError', 15, 15]);
    expect((await simulate(100, () => sleep(1000), { cache: first.cache })).asked).toHaveLength(85);
  });

  it('asks again when told to', async () => {
    const { cache } = await simulate(2, () => {});
    expect((await simulate(2, () => {}, { cache, fresh: true })).asked).toEqual([0, 1]);
  });

  it('pays for each answer exactly once, through any mix of faults and resumed runs', async () => {
    const kinds = ['fatal', 'rate-limit', 'unavailable', 'timeout', 'unreachable', 'rejected', 'unanswered'];
    const event = fc.record({ ms: fc.nat(5000), kind: fc.option(fc.constantFrom(...kinds), { freq: 2 }) });
    await fc.assert(
      fc.asyncProperty(fc.array(event, { maxLength: 80, size: 'max' }), async (script) => {
        const events = [...script];
        const serve = () => {
          const { ms = 1, kind } = events.shift() ?? {};
          return sleep(ms).then(() => kind && fail(kind));
        };
        const cache = memoryCache();
        const paid = [];
        for (let runs = 0; paid.length < 30 && runs <= script.length; runs++) {
          const { answered, outcomes, error } = await simulate(30, serve, { cache });
          paid.push(...answered);
          for (const index of answered) expect(outcomes.get(index)).toMatchObject({ text: `answer ${index}` });
          if (error) expect(error).toBeInstanceOf(LlmFault);
          else expect(outcomes.size).toBe(30);
        }
        expect(paid.sort((a, b) => a - b)).toEqual([...Array(30).keys()]);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});
