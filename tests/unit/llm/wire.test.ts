import { describe, expect, it, onTestFinished } from 'vitest';
import { llmChoiceSchema } from '../../../src/core/llm/choice.ts';
import { explainPrompt } from '../../../src/core/llm/prompt.ts';
import { baseUrlOf, PROVIDERS } from '../../../src/core/llm/providers.ts';
import { ServerLlm } from '../../../src/core/llm/server-llm.ts';
import { MODELS } from '../../support/llm-providers.ts';
import { after, startLlmServer } from '../../support/llm-server.ts';

const KEY = 'sk-right-0123456789abcdef';
const PROMPT = explainPrompt(
  { code: 'int f(int x) { return x + 7; }', language: 'java' },
  { prompt: 'standard' },
).messages;
const ANSWER = "The method returns 'x' plus 7.";

/** The LLM is given the provider's real address, and a fetch that takes every request to the mock instead. */
async function setUp(provider = 'compatible', { key = KEY, reply, ...choice } = {}) {
  const server = await startLlmServer({ provider, key: KEY, reply });
  onTestFinished(server.close);
  const url = PROVIDERS.find(({ id }) => id === provider)?.url ?? server.url;
  const toMock = (address, init) => fetch(address.replace(new URL(url).origin, new URL(server.url).origin), init);
  return { server, llm: new ServerLlm(llmChoiceSchema.parse({ url, model: MODELS[0], ...choice }), key, toMock) };
}

const faultOf = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );
const faultAfter = async (reply, provider) => faultOf((await setUp(provider, { reply: () => reply })).llm.ask(PROMPT));

describe.each(['openai', 'anthropic', 'gemini', 'openrouter', 'compatible'])('%s', (provider) => {
  it('lists all pages of models and answers, with the key in a header only and no temperature', async () => {
    const { llm, server } = await setUp(provider, { key: ` ${KEY}\n` });
    expect(await llm.listModels()).toEqual(MODELS);
    expect(await llm.ask(PROMPT)).toBe(ANSWER);
    const { body } = server.requests.at(-1);
    for (const { content } of PROMPT) expect(body).toContain(JSON.stringify(content));
    expect(body).not.toContain('temperature');
    for (const request of server.requests) expect(request.url + request.body).not.toContain(KEY);
  });

  it('sends the temperature and cap that the user set', async () => {
    const { llm, server } = await setUp(provider, { temperature: 0, maxTokens: 321 });
    expect(await llm.ask(PROMPT)).toBe(ANSWER);
    expect(server.requests[0].body).toMatch(/"temperature":0,"\w+":321/);
  });

  it('names a wrong key without repeating any of it', async () => {
    const fault = await faultOf((await setUp(provider, { key: 'sk-wrong-9876543210zyxw' })).llm.ask(PROMPT));
    expect(fault).toMatchObject({ kind: 'fatal', message: expect.stringMatching(/did not accept the key.* Check/) });
    expect(fault.stack).not.toMatch(/wrong|zyxw/);
  });

  it('names an unknown model', async () => {
    const fault = await faultOf((await setUp(provider, { model: 'retired' })).llm.ask(PROMPT));
    expect(fault).toMatchObject({ kind: 'fatal', message: expect.stringMatching(/no such model.*retired/) });
  });

  it.each([
    [{ ending: 'cut', text: 'The method returns the' }, /cut off/],
    [{ ending: 'cut', text: '' }, /cut off/],
    [{ ending: 'refused' }, /refused/],
    [{ text: ' \n' }, /empty/],
  ])('takes no answer like %j', async (reply, message) => {
    expect(await faultAfter(reply, provider)).toMatchObject({
      kind: 'unanswered',
      message: expect.stringMatching(message),
    });
  });
});

describe('errors', () => {
  const error = (status, details, headers) => ({ status, body: { error: details }, headers });
  const geminiQuota = (quotaId) =>
    error(429, {
      message: 'You exceeded your current quota, please check your plan and billing details.',
      status: 'RESOURCE_EXHAUSTED',
      details: [{ violations: [{ quotaId }] }, { retryDelay: '27s' }],
    });

  it.each([
    [error(429, { message: 'You exceeded your current quota.', code: 'insufficient_quota' }), 'fatal', /no quota left/],
    [
      error(429, { message: 'Paused.', details: { error_code: 'enforced_spend_limit_reached' } }),
      'fatal',
      /no quota left/,
    ],
    [error(400, { message: 'Your credit balance is too low.' }), 'fatal', /no quota left/],
    [error(400, { message: 'You have reached your specified API usage limits.' }), 'fatal', /no quota left/],
    [error(402, { message: 'Insufficient credits', code: 402 }), 'fatal', /no quota left/],
    [error(429, { message: 'Your project has exceeded its monthly spending cap.' }), 'fatal', /no quota left/],
    [error(429, { message: 'Your prepayment credits are depleted.' }), 'fatal', /no quota left/],
    [error(403, { message: 'Key limit exceeded (total limit).' }), 'fatal', /no quota left/],
    [error(403, { message: 'Budget limit exceeded.' }), 'fatal', /no quota left/],
    [
      error(402, {
        message: 'Too much is under way for your credit balance.',
        metadata: { reason: 'in_flight_budget_exhausted', headers: { 'Retry-After': '120' } },
      }),
      'rate-limit',
      /rate limit/,
      120_000,
    ],
    [geminiQuota('GenerateRequestsPerDayPerProjectPerModel-FreeTier'), 'fatal', /daily quota/],
    [error(429, { message: 'Rate limit exceeded: free-models-per-day.' }), 'fatal', /daily quota/],
    [geminiQuota('GenerateRequestsPerMinutePerProjectPerModel'), 'rate-limit', /rate limit/, 27_000],
    [error(429, { message: 'Slow down' }, { 'retry-after': '3' }), 'rate-limit', /rate limit/, 3000],
    [error(429, { message: 'Please try again in 120ms.' }), 'rate-limit', /rate limit/, 120],
    [error(429, { message: 'Please try again in 1m2.5s.' }), 'rate-limit', /rate limit/, 62_500],
    [error(200, { message: 'Limited upstream', code: 429 }), 'rate-limit', /Limited upstream/],
    [
      { body: { choices: [{ message: { content: 'The' }, error: { code: 502, message: 'Gone' } }] } },
      'unavailable',
      /502: Gone/,
    ],
    [error(529, { message: 'Overloaded' }), 'unavailable', /server error \(529: Overloaded\)/],
    [{ status: 502, body: '<html>Bad gateway</html>' }, 'unavailable', /server error \(502\)/],
    [error(400, { message: 'Too many tokens.', code: 'context_length_exceeded' }), 'unanswered', /too long/],
    [error(403, { message: 'Your input was flagged' }), 'unanswered', /refused this code/],
    [error(400, { message: "Unsupported value: 'temperature'" }), 'rejected', /Unsupported value/],
    [{ body: '<html>Welcome</html>' }, 'rejected', /not from an LLM's API/],
    [{ body: '{"choices":[{"mess' }, 'rejected', /broken/],
    [{ drop: true }, 'unreachable', /could not be reached.*OLLAMA_ORIGINS/],
    [{ text: "I'm sorry, but I can't help with that." }, 'unanswered', /refused/],
    [{ text: '<think>It adds seven, or' }, 'unanswered', /empty/],
    ...[4096, 2050, 2051].map((count) => [
      { body: { choices: [{ message: { content: 'Half.' } }], usage: { prompt_tokens: count } } },
      'unanswered',
      new RegExp(`read only ${count} tokens`),
    ]),
  ])('reads %j', async (reply, kind, message, retryAfterMs) => {
    expect(await faultAfter(reply)).toMatchObject({ kind, message: expect.stringMatching(message), retryAfterMs });
  });

  it.each([
    'The maximum context length is 4096 tokens. You requested 4396 (300 in the messages, 4096 in the completion).',
    'The maximum context length is 4096 tokens. You requested 4096 output tokens and 300 input tokens.',
    "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
  ])('drops its own cap on the answer after: %s', async (message) => {
    const { llm, server } = await setUp();
    const capped = () => server.requests.map(({ body }) => body.includes('max_tokens'));
    server.reply = () => (capped().at(-1) ? error(400, { message }) : undefined);
    expect([await llm.ask(PROMPT), await llm.ask(PROMPT)]).toEqual([ANSWER, ANSWER]);
    expect(capped()).toEqual([true, false, false]);
  });

  it('gives up on a server that takes too long', async () => {
    const { llm } = await setUp('compatible', { reply: after(2000), timeoutSeconds: 0.05 });
    expect(await faultOf(llm.ask(PROMPT))).toMatchObject({
      kind: 'timeout',
      message: expect.stringMatching(/timed out/),
    });
  });

  it('follows no redirect, which would take code and key elsewhere', async () => {
    const { server: elsewhere } = await setUp('anthropic');
    const fault = await faultAfter({ status: 307, headers: { location: `${elsewhere.url}/messages` } }, 'anthropic');
    expect([fault.kind, elsewhere.requests]).toEqual(['unreachable', []]);
  });

  it('refuses a key that cannot go in a header, without repeating it', async () => {
    await expect(setUp('openai', { key: 'sk-secret\nmore' })).rejects.toThrow(/^The key holds a line break[^-]*$/);
    await expect(setUp('openai', { key: '' })).rejects.toThrow(/OpenAI needs a key/);
  });
});

it.each([
  [`<think>\nIs it 'x'?\n</think>\n\n${ANSWER}`, ANSWER],
  [`Is it 'x'?\n</think>\n\n${ANSWER}\n`, ANSWER],
  [
    'The method returns the text between "<think>" and "</think>" in \'s\'.',
    'The method returns the text between "<think>" and "</think>" in \'s\'.',
  ],
  [`It was\nsent with ${KEY}.`, 'It was sent with [key].'],
])('reads the answer %j', async (text, expected) => {
  expect(await (await setUp('compatible', { reply: () => ({ text }) })).llm.ask(PROMPT)).toBe(expected);
});

describe('addresses', () => {
  it.each([
    ['localhost:11434', 'http://localhost:11434/v1'],
    [' http://127.0.0.1:8080/v1/chat/completions/ ', 'http://127.0.0.1:8080/v1'],
    ['llm.example/team/openai/', 'https://llm.example/team/openai'],
    ['http://API.anthropic.com', 'https://api.anthropic.com/v1'],
    ['https://generativelanguage.googleapis.com/v1beta/openai/', 'https://generativelanguage.googleapis.com/v1beta'],
    ['https://api.openai.com.example/v1', 'https://api.openai.com.example/v1'],
  ])('%s is %s', (typed, url) => expect(baseUrlOf(typed)).toBe(url));

  it.each(['', 'ftp://llm.example', 'https://me:secret@llm.example', 'https://llm.example/v1?key=secret'])(
    'refuses "%s"',
    (typed) => {
      expect(() => baseUrlOf(typed)).toThrow(/^The LLM's address (?!.*secret)/);
    },
  );
});
