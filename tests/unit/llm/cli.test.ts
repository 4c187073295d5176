import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { numberIn, startLlmServer } from '../../support/llm-server.ts';
import { scratchFolder } from '../../support/scratch.ts';

const KEY = 'sk-right-0123456789abcdef';
const fragment = (number, more) => ({
  id: `f${number}`,
  language: 'java',
  code: `int f(int x) { return x + ${number}; } // secret`,
  ...more,
});

async function setUp(fragments) {
  const server = await startLlmServer({ key: KEY });
  const folder = scratchFolder();
  onTestFinished(server.close);
  const data = join(folder, 'fragments.jsonl');
  writeFileSync(data, fragments.map((row) => JSON.stringify(row)).join('\n'));
  const llm = ['--llm-url', server.url, '--llm-model', 'mock-small'];
  const score = (key, options = ['--detector', 'explain', ...llm]) =>
    new Promise((resolve) => {
      const env = { ...process.env, CLONESCOPE_LLM_KEY: key, CLONESCOPE_LLM_CACHE: join(folder, 'answers') };
      const command = ['scripts/launch.js', 'src/cli/score.ts', data, ...options];
      execFile(process.execPath, command, { env }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
    });
  return { server, score, llm, folder };
}

it('explains what has no explanation, leaves a failure unscored, and later asks only for that', async () => {
  const { server, score } = await setUp([
    fragment(1),
    fragment(2),
    fragment(3, { explanation: 'Adds three.' }),
    fragment(3, { id: 'copy' }),
  ]);
  server.reply = ({ question }) => (numberIn(question) === 2 ? { ending: 'refused' } : undefined);
  const first = await score(KEY);
  expect(first.code).toBe(0);
  expect(first.stdout).toMatch(/^a,b,score\nf1,f2,\nf1,f3,0\.\d+\n[\s\S]*f3,copy,1\n$/);
  expect(first.stderr).toMatch(/are mixed[\s\S]*Failed to explain f2: The model refused/);
  expect(server.questions.join()).not.toContain('secret');

  server.reply = () => {};
  expect((await score(KEY)).stdout).toMatch(/^f1,f2,0\.\d+$/m);
  expect(server.questions.map(numberIn)).toEqual([1, 2, 2]);
});

it('prints no score and exits with an error for a wrong key, or with no LLM and no explanation', async () => {
  const { score } = await setUp([fragment(1), fragment(2)]);
  const wrong = await score('sk-wrong-0000000000');
  expect(wrong).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(/did not accept the key/) });
  expect(wrong.stderr).not.toContain('sk-wrong');
  expect(await score('', ['--detector', 'explain'])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/--llm-url/),
  });
});

it("shows what a variant would send, and never scores the data set's explanations in its place", async () => {
  const { server, score, llm, folder } = await setUp(
    [1, 2].map((number) => fragment(number, { explanation: 'Given.' })),
  );
  const file = join(folder, 'prompt.txt');
  writeFileSync(file, Buffer.from('\ufeffRésumé:\r\n{code}', 'utf16le'));
  const options = ['--detector', 'explain', ...llm, '--prompt-file', file, '--hide-name'];
  const dry = await score(KEY, [...options, '--dry-run']);
  expect(server.requests).toEqual([]);
  expect(dry.stderr).toMatch(/2 to explain: 2 requests/);
  expect((await score(KEY, [...options, '--max-requests', '1'])).stdout).toBe('a,b,score\nf1,f2,\n');
  expect(server.questions).toEqual(['Résumé:\n```java\nint method(int x) { return x + 1; }\n```']);
  expect(JSON.parse(dry.stdout.split('\n')[0]).messages[0].content).toBe(server.questions[0]);
});

it('has pairs judged, leaves an unclear answer unscored, and later asks only for that', async () => {
  const { server, score, llm } = await setUp([1, 2, 3].map((number) => fragment(number)));
  const options = ['--detector', 'llm-direct', ...llm];
  server.reply = ({ question }) => ({ text: /\+ 2;[\s\S]*\+ 3;/.test(question) ? '6 or 7' : `${numberIn(question)}` });
  const first = await score(KEY, options);
  expect(first.stdout).toBe('a,b,score\nf1,f2,0.1\nf1,f3,0.1\nf2,f3,\n');
  expect(first.stderr).toMatch(/3 requests[\s\S]*Failed to judge f2 and f3: The answer “6 or 7” has no clear number/);
  server.reply = () => ({ text: 'Score: 9' });
  expect((await score(KEY, options)).stdout).toMatch(/f2,f3,0.9\n$/);
  expect(server.questions).toHaveLength(4);
});

it("refuses to judge every pair of many functions, and judges another detector's top pairs", async () => {
  const many = Array.from({ length: 50 }, (_, at) =>
    fragment(at, { code: `int f(int x) { return ${'-x * '.repeat(at)}x; }` }),
  );
  const { server, score, llm } = await setUp(many);
  server.reply = () => ({ text: '5' });
  const options = ['--detector', 'llm-direct', ...llm];
  expect(await score(KEY, options)).toMatchObject({ code: 1, stderr: expect.stringMatching(/1,225 requests.*--top/) });
  const { stdout } = await score(KEY, [...options, '--top', '4', '--top-of', 'syntax']);
  expect(stdout.match(/,0\.5$/gm)).toHaveLength(4);
  expect(server.questions).toHaveLength(4);
});
