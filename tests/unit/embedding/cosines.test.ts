import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nodeEmbedding } from '../../../src/cli/embedding.ts';
import { cosine, searchCosines } from '../../../src/core/embedding/cosines.ts';
import { createJob } from '../../../src/core/job.ts';
import { seededRandom } from '../../../src/core/random.ts';

/** The last vector repeats the first. */
function unitVectors(count, dimensions) {
  const random = seededRandom(count);
  const values = new Float32Array(count * dimensions);
  for (let row = 0; row < count; row++) {
    const vector = Array.from({ length: dimensions }, () => random() - 0.5);
    const length = Math.hypot(...vector);
    values.set(
      vector.map((value) => value / length),
      row * dimensions,
    );
  }
  values.copyWithin((count - 1) * dimensions, 0, dimensions);
  return { dimensions, values };
}

/** Checks that the search gives each pair that it should, once, with its cosine. */
async function checkSearch(count, dimensions, subjects, firstNew, host) {
  const { values } = unitVectors(count, dimensions);
  const scores = new Float32Array(count * count).fill(Number.NaN);
  let given = 0;
  const addRow = (a, others, row) => {
    for (const [at, b] of others.entries()) scores[a * count + b] = row[at];
    given += others.length;
  };
  await searchCosines({ dimensions, values }, Uint32Array.from(subjects), firstNew, { addRow }, host, createJob());
  let wanted = 0;
  let worst = 0;
  for (const a of subjects.filter((subject) => subject >= firstNew)) {
    for (const b of subjects.filter((subject) => subject < a)) {
      wanted++;
      const exact = cosine(values, a * dimensions, values, b * dimensions, dimensions);
      worst = Math.max(worst, Math.abs(scores[a * count + b] - exact));
    }
  }
  expect(given).toBe(wanted);
  expect(worst).toBeLessThan(2e-5);
  return scores;
}

test('a small search gives each new pair once, and loads no runtime', async () => {
  const all = Array.from({ length: 90 }, (_, at) => at);
  const property = fc.asyncProperty(fc.subarray(all), fc.integer({ min: 0, max: 90 }), async (subjects, firstNew) => {
    await checkSearch(90, 7, subjects, firstNew, {});
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a large search does the same through the runtime, and scores twins exactly 1', async () => {
  let products = 0;
  const multiply = (...matrices) => {
    products++;
    return nodeEmbedding.multiply(...matrices);
  };
  const subjects = Array.from({ length: 2300 }, (_, at) => at).filter((at) => at % 97 !== 5);
  const scores = await checkSearch(2300, 384, subjects, 1700, { lanes: 1, multiply });
  expect(products).toBe(4);
  expect(scores[2299 * 2300]).toBe(1);
});
