import { expect, it } from 'vitest';
import { memoryCache } from '../../../src/core/cache.ts';
import { createJob } from '../../../src/core/job.ts';
import { identityOf, llmChoiceSchema } from '../../../src/core/llm/choice.ts';
import { planExplanations } from '../../../src/core/llm/explain.ts';
import { countSources } from '../../../src/core/llm/explanation.ts';

const java = (code) => ({ code, language: 'java' });
const PLAIN = java('int f(int x) {\n  return x;\n}');
const COMMENTED = java('/** Secret. */\r\nint f(int x) {\r\n  return x; // secret\r\n}\r\n');

const plan = (functions, options) =>
  planExplanations(functions, { identity: 'mock', cache: memoryCache(), ...options }, createJob());
const sent = ({ toAsk }) => toAsk.map(({ messages }) => messages.at(-1).content);

it('asks once for functions that are the same without their comments, and sends no comment', async () => {
  const stripped = await plan([PLAIN, COMMENTED, { ...PLAIN }]);
  expect(sent(stripped)).toEqual([`\`\`\`java\n${PLAIN.code}\n\`\`\``]);
  expect(stripped.toAsk[0].functions).toHaveLength(3);
  expect(sent(await plan([PLAIN, COMMENTED], { keepComments: true }))[1]).toContain('// secret');
});

it('sends code that does not parse, and says where comments stay for want of a language', async () => {
  const result = await plan([java('int f(int x { // secret\n return x +'), { code: 'f x = x -- note' }]);
  expect(sent(result)).toEqual([expect.not.stringContaining('secret'), '```\nf x = x -- note\n```']);
  expect(result.unstripped).toBe(1);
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
