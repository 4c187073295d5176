import { expect, it } from 'vitest';
import { memoryCache } from '../../../src/core/cache.ts';
import { createJob } from '../../../src/core/job.ts';
import { identityOf, llmChoiceSchema } from '../../../src/core/llm/choice.ts';
import { costOf } from '../../../src/core/llm/cost.ts';
import { explanationDraft } from '../../../src/core/llm/explain.ts';
import { countSources } from '../../../src/core/llm/explanation.ts';
import { judgementDraft } from '../../../src/core/llm/judge.ts';
import { LlmFault } from '../../../src/core/llm/llm.ts';
import { carryOut, planQuestions, withinCap } from '../../../src/core/llm/plan.ts';
import { recipeSchema } from '../../../src/core/llm/recipe.ts';
import { sourceOf } from '../../../src/core/llm/sent-code.ts';

const java = (code) => ({ code, language: 'java' });
const PLAIN = java('int f(int x) {\n  return x;\n}');
const COMMENTED = java('/** Secret. */\r\nint f(int x) {\r\n  return x; // secret\r\n}\r\n');

const plan = (functions, { identity = 'mock', cache = memoryCache(), run, ...recipe } = {}) =>
  planQuestions(
    functions,
    (source) => explanationDraft(source, recipeSchema.parse(recipe), run),
    { identity, cache },
    createJob(),
  );
const sent = ({ toAsk }) => toAsk.map(({ messages }) => messages.at(-1).content);

it('asks once for functions that are the same without their comments, and sends no comment', async () => {
  const stripped = await plan([PLAIN, COMMENTED, { ...PLAIN }]);
  expect(sent(stripped)).toEqual([`\`\`\`java\n${PLAIN.code}\n\`\`\``]);
  expect(stripped.toAsk[0].items).toHaveLength(3);
  expect(sent(await plan([PLAIN, COMMENTED], { keepComments: true }))[1]).toContain('// secret');
});

it('sends code that does not parse, and says where comments stay for want of a language', async () => {
  const result = await plan([java('int f(int x { // secret\n return x +'), { code: 'f x = x -- note' }]);
  expect(sent(result)).toEqual([expect.not.stringContaining('secret'), '```\nf x = x -- note\n```']);
  expect(costOf(result.toAsk).withComments).toBe(1);
});

it('strips each file of a folder by its own language', async () => {
  const files = [
    { path: 'ann/Main.java', language: 'java', text: 'class Main { int twice(int x) { return x + x; } } // Ann' },
    { path: 'ann/half.py', language: 'python', text: '# Ann\ndef half(n):\n  return n // 2' },
  ];
  const origins = files.map(({ text }, file) => ({ file, start: 0, end: text.length }));
  const folder = { code: files.map(({ text }) => text).join('\n'), language: 'java', origins };
  const [text] = sent(await plan([sourceOf(folder, { unit: 'folder', files })]));
  expect(text).toContain('x + x; } }\ndef half(n):\n  return n // 2');
});

it('fences code so that it cannot end the fence', async () => {
  expect(sent(await plan([java('String f() { return "````"; }')]))[0]).toMatch(/^`{5}java\n.*\n`{5}$/);
});

it('fails what is empty or too long without a request', async () => {
  const { toAsk, settled } = await plan([java('// nothing'), { code: 'x'.repeat(400_001) }]);
  expect(toAsk).toEqual([]);
  expect(settled.map(([, { failure }]) => failure)).toEqual([
    expect.stringMatching(/no code/),
    expect.stringMatching(/400,000/),
  ]);
});

it('serves a cached answer only for the same address, model and temperature', async () => {
  const identity = (change) => identityOf(llmChoiceSchema.parse({ url: 'http://localhost/v1', model: 'm', ...change }));
  const cache = memoryCache();
  await cache.putMany([[(await plan([PLAIN], { identity: identity() })).toAsk[0].key, 'Cached.']]);
  const requests = async (change) => (await plan([COMMENTED], { cache, identity: identity(change) })).toAsk.length;
  const changes = [{}, { timeoutSeconds: 5 }, { model: 'n' }, { url: 'http://localhost/v2' }, { temperature: 0 }];
  expect(await Promise.all(changes.map(requests))).toEqual([0, 0, 1, 1, 1]);
});

it('counts another model or prompt as another source, but not an edit', () => {
  const llm = { kind: 'llm', host: 'h', model: 'm', prompt: 'p' };
  const sources = [llm, llm, { ...llm, prompt: 'q' }, { ...llm, model: 'n' }, { kind: 'edited' }, { kind: 'dataset' }];
  const records = [
    ...sources.map((source) => ({ status: 'done', text: 't', source })),
    { status: 'failed' },
    undefined,
  ];
  expect(countSources(records).map(([, count]) => count)).toEqual([2, 1, 1, 1]);
});

it('asks a chain of thought turn by turn, keeps the last answer, and resumes in mid-conversation', async () => {
  const options = { cache: memoryCache(), prompt: 'purpose' };
  const asked = [];
  const outcomes = [];
  const run = async (failsAt) => {
    const ask = async (messages) => {
      if (asked.length === failsAt) throw new LlmFault('unanswered', 'Cut off.', 'Retry.');
      return `answer ${asked.push(messages)}`;
    };
    const asking = { llm: { ask, timeoutMs: 1000, maxConcurrency: 4 }, cache: options.cache };
    await carryOut(await plan([PLAIN], options), asking, (_, outcome) => outcomes.push(outcome), createJob());
  };
  const requests = async () => costOf((await plan([PLAIN], options)).toAsk).requests;
  expect(await requests()).toBe(3);
  await run(2);
  expect(await requests()).toBe(1);
  await run();
  expect(await requests()).toBe(0);
  expect(outcomes).toEqual([{ failure: 'Cut off. Retry.' }, { text: 'answer 3' }]);
  expect(asked[2].slice(1).map(({ content }) => content)).toEqual([
    expect.stringMatching(/return x[\s\S]*argument/),
    'answer 1',
    expect.stringMatching(/purpose/),
    'answer 2',
    expect.stringMatching(/what it returns/),
  ]);
});

it('caps a run at whole conversations', async () => {
  const whole = await plan([PLAIN, java('int g() { return 1; }')], { prompt: 'boundaries' });
  expect([1, 2, 3, 4].map((cap) => costOf(withinCap(whole, cap).toAsk).requests)).toEqual([0, 2, 2, 4]);
});

it('gives each prompt, each run and a hidden name answers of their own', async () => {
  const variants = [
    {},
    { run: 2 },
    { hideName: true },
    { prompt: 'boundaries' },
    { prompt: 'purpose' },
    { prompt: 'own', ownPrompt: 'Sum up.' },
  ];
  const keys = await Promise.all(variants.map(async (variant) => (await plan([PLAIN], variant)).toAsk[0].key));
  expect(new Set(keys).size).toBe(variants.length);
});

it("puts the code, as it is, into the user's own prompt", async () => {
  const code = { code: "x = '$& {code}'" };
  const own = async (ownPrompt) => sent(await plan([code], { prompt: 'own', ownPrompt }))[0];
  expect(await own('Before {code} after')).toBe(`Before \`\`\`\n${code.code}\n\`\`\` after`);
  expect(await own('Sum up.')).toBe(`Sum up.\n\`\`\`\n${code.code}\n\`\`\``);
});

it('puts a pair to the judge in one order, without comments', async () => {
  const [other, recipe] = [java('int g() { return 1; }'), recipeSchema.parse({})];
  expect(await judgementDraft(COMMENTED, other, recipe)).toEqual(await judgementDraft(other, PLAIN, recipe));
});

it("fails an answer that only repeats the prompt's example, and does not cache it", async () => {
  const cache = memoryCache();
  const llm = { ask: async (messages) => messages[2].content, timeoutMs: 1000, maxConcurrency: 1 };
  const outcomes = [];
  await carryOut(await plan([PLAIN], { cache }), { llm, cache }, (_, outcome) => outcomes.push(outcome), createJob());
  expect(outcomes).toEqual([{ failure: expect.stringMatching(/repeated the prompt's example/) }]);
  expect((await plan([PLAIN], { cache })).toAsk).toHaveLength(1);
});
