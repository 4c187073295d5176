import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nodeEmbedding } from '../../../src/cli/embedding.ts';
import { memoryCache } from '../../../src/core/cache.ts';
import { Analysis } from '../../../src/core/detectors/analysis.ts';
import { detectorSettingsSchema } from '../../../src/core/detectors/settings.ts';
import { createJob } from '../../../src/core/job.ts';
import { dot, vectorsOf } from '../../support/embedding.ts';
import { hasSharedData, sharedRows } from '../../support/shared-data.ts';

const job = createJob();
const pairsOf = (...pairs) => ({ a: Uint32Array.from(pairs, ([a]) => a), b: Uint32Array.from(pairs, ([, b]) => b) });
const said = (...explanations) => explanations.map((explanation) => ({ code: '', explanation }));

function prepare(detector, subjects, { cache = memoryCache(), embedding = nodeEmbedding, during = job } = {}) {
  const setting = { settings: detectorSettingsSchema.parse({}), template: [], services: { cache, embedding } };
  return new Analysis(subjects, setting).scorer(detector, during);
}

/** The real host, with a count of the rows that it is asked to embed. */
function countingHost(overrides = {}) {
  const host = {
    ...nodeEmbedding,
    rows: 0,
    async encoder(network, characters) {
      const encoder = await nodeEmbedding.encoder(network, characters);
      const encode = (batch) => {
        host.rows += batch.tokens.length / batch.length;
        return encoder.encode(batch);
      };
      return { ...encoder, encode };
    },
    ...overrides,
  };
  return host;
}

const SUM = 'The method returns the sum of all elements of the array.';
const TOTAL = 'The method returns the total of the numbers in the array.';
const EMAIL = 'The method returns whether the text is a valid e-mail address.';

describe('vectors', () => {
  // Stored vectors are compared with new ones. If an update of the runtime moves these, raise EMBEDDING_VERSION.
  test('are the ones that earlier runs stored', async () => {
    const [sum, total, email] = await vectorsOf([SUM, TOTAL, EMAIL]);
    expect([dot(sum, total), dot(sum, email)].map((score) => score.toFixed(4))).toEqual(['0.8786', '0.2182']);
  });

  test("give the published model's scores in both precisions", async () => {
    for (const precision of ['int8', 'float32']) {
      const [sum, total, email] = await vectorsOf([SUM, TOTAL, EMAIL], precision);
      // From Transformers.js on the model's unquantised onnx/model.onnx.
      expect(Math.abs(dot(sum, total) - 0.8823)).toBeLessThan(0.02);
      expect(Math.abs(dot(sum, email) - 0.2065)).toBeLessThan(0.02);
    }
  });

  test('do not depend on what is embedded with them', async () => {
    const word = fc.constantFrom('sum', 'list', 'returns', 'the', 'first', 'null', 'of', '9', '!', 'text');
    const sentence = fc.array(word, { minLength: 5, maxLength: 6 }).map((words) => words.join(' '));
    const property = fc.asyncProperty(fc.uniqueArray(sentence, { minLength: 4, maxLength: 12 }), async (texts) => {
      const together = await vectorsOf(texts);
      expect((await vectorsOf([texts[2]]))[0]).toEqual(together[2]);
    });
    await fc.assert(property, { seed: 1, numRuns: 5 });
  });
});

describe('explain', () => {
  test('masks names, and abstains without an explanation that the model can read', async () => {
    const doubling = (name) => ({
      code: `int twice(int ${name}) { return 2 * ${name}; }`,
      language: 'java',
      explanation: `The method returns twice '${name}'.`,
    });
    const subjects = [doubling('price'), doubling('n'), ...said(undefined, ' \n', '🙂 🙃 🐢', EMAIL)];
    const scorer = await prepare('explain', subjects);
    const scores = await scorer.score(pairsOf([0, 1], [0, 2], [3, 2], [4, 4], [0, 5]), job);
    expect([...scores.subarray(0, 4)]).toEqual([1, Number.NaN, Number.NaN, Number.NaN]);
    expect(scores[4]).toBeLessThan(0.5);
    expect(scorer.twinKey(0)).toBe(scorer.twinKey(1));
    expect(scorer.abstention(0)).toBeUndefined();
    expect(scorer.abstention(2)).toMatch(/no explanation/);
    expect(scorer.abstention(4)).toMatch(/vocabulary/);
    expect((await scorer.evidence(0, 1, job))[0]).toEqual({
      explanation: "The method returns twice 'price'.",
      masked: 'The method returns twice $VAR.',
      pieces: 1,
    });
    expect([...(await scorer.tile(Uint32Array.of(0), Uint32Array.of(1, 2, 5)))]).toEqual([1, Number.NaN, scores[4]]);
  });

  test('needs no model where nothing is explained', async () => {
    const scorer = await prepare('explain', said(undefined, undefined), {
      embedding: countingHost({ modelFiles: null }),
    });
    expect([...(await scorer.query(said(SUM)[0], job))]).toEqual([Number.NaN, Number.NaN]);
  });

  test('finds an explanation by plain English', async () => {
    const scorer = await prepare('explain', said(EMAIL, undefined, SUM));
    const scores = await scorer.query(said('add up some numbers')[0], job);
    expect(scores[2]).toBeGreaterThan(scores[0] + 0.2);
    expect(scores[1]).toBeNaN();
  });

  test('reads a long text to its end, and says that it came in pieces', async () => {
    const opening = `${SUM} `.repeat(25);
    const scorer = await prepare('explain', said(opening + `${EMAIL} `.repeat(15), opening, EMAIL));
    const [withEnding, without] = await scorer.score(pairsOf([0, 2], [1, 2]), job);
    expect(withEnding).toBeGreaterThan(without + 0.2);
    expect(scorer.notes[1]).toMatch(/^2 texts were too long for the model/);
  });

  test.skipIf(!hasSharedData)("reaches 72% and 80% on femp's test pairs", async () => {
    const { fragments, pairs } = sharedRows('femp');
    const byId = new Map(fragments.map((fragment) => [fragment.id, { ...fragment, language: 'java' }]));
    const held = pairs.filter(({ split }) => split === 'test');
    const scorer = await prepare(
      'explain',
      held.flatMap(({ a, b }) => [byId.get(a), byId.get(b)]),
    );
    const scores = await scorer.score(pairsOf(...held.map((_, at) => [2 * at, 2 * at + 1])), job);
    const accuracy = (kind, threshold) => {
      const judged = [...held.entries()].filter(([, { label, type }]) => label === '1' || type === kind);
      return judged.filter(([at, { label }]) => scores[at] >= threshold === (label === '1')).length / judged.length;
    };
    // The most accurate thresholds on the train split.
    expect(accuracy('similar', 0.944)).toBeGreaterThanOrEqual(0.72);
    expect(accuracy('unrelated', 0.918)).toBeGreaterThanOrEqual(0.8);
  });
});

describe('code-embedding', () => {
  test('sees neither comments nor layout', async () => {
    const subjects = [
      { code: 'def half(x):\n    return x / 2', language: 'python' },
      { code: 'def half(x):\r\n\t"""Halves."""\r\n\treturn x / 2  # exact', language: 'python' },
      { code: '// nothing here', language: 'java' },
      { code: 'SELECT name FROM people' },
    ];
    const scorer = await prepare('code-embedding', subjects);
    const scores = await scorer.score(pairsOf([0, 1], [0, 2], [0, 3]), job);
    expect([scores[0], scores[1]]).toEqual([1, Number.NaN]);
    expect(scores[2]).toBeLessThan(0.3);
    expect(scorer.notes[0]).toMatch(/on WASM with 1 thread\.$/);
  });
});

describe('stored vectors', () => {
  const subjects = said(...Array.from({ length: 12 }, (_, at) => `It returns ${'very '.repeat(at)}little.`));

  test('let a cancelled run resume, and a finished one open with no model', async () => {
    const cache = memoryCache();
    const embedding = countingHost();
    const controller = new AbortController();
    const during = {
      ...createJob(undefined, controller.signal),
      report: ({ stage, done }) => stage.startsWith('Embedding') && done >= 5 && controller.abort(),
    };
    await expect(prepare('explain', subjects, { cache, embedding, during })).rejects.toThrow(/abort/);
    expect(embedding.rows).toBe(5);
    const resumed = await prepare('explain', [...subjects, ...subjects], { cache, embedding });
    expect(embedding.rows).toBe(12);

    const reopened = await prepare('explain', subjects, { cache, embedding: countingHost({ modelFiles: null }) });
    expect(reopened.vectors.values).toEqual(resumed.vectors.values.slice(0, 12 * 384));
    expect(reopened.notes[0]).toMatch(/^Stored vectors/);
  });

  test("keep their precision on a machine that prefers the other, and are never mixed with that one's", async () => {
    const cache = memoryCache();
    await prepare('explain', subjects.slice(0, 3), { cache });
    const embedding = countingHost({ fastestPrecision: async () => 'float32' });
    const grown = await prepare('explain', subjects.slice(0, 4), { cache, embedding });
    expect([embedding.rows, grown.notes[0]]).toEqual([1, expect.stringContaining('(int8)')]);
    expect((await grown.query(subjects[0], job))[0]).toBe(1);

    const mostlyNew = await prepare('explain', subjects.slice(3, 6), { cache, embedding });
    expect([embedding.rows, mostlyNew.notes[0]]).toEqual([4, expect.stringContaining('(float32)')]);
  });
});
