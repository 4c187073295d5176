import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { numberIn, startLlmServer } from '../../support/llm-server.ts';

const KEY = 'sk-right-0123456789abcdef';
const fragment = (number, more) => ({
  id: `f${number}`,
  language: 'java',
  code: `int f(int x) { return x + ${number}; } // secret`,
  ...more,
});

async function setUp(fragments) {
  const server = await startLlmServer({ key: KEY });
  const folder = mkdtempSync(join(tmpdir(), 'clonescope-'));
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  const data = join(folder, 'fragments.jsonl');
  writeFileSync(data, fragments.map((row) => JSON.stringify(row)).join('\n'));
  const score = (key, llm = ['--llm-url', server.url, '--llm-model', 'mock-small']) =>
    new Promise((resolve) => {
      const env = { ...process.env, CLONESCOPE_LLM_KEY: key, CLONESCOPE_LLM_CACHE: join(folder, 'answers') };
      const command = ['--import', 'tsx', 'src/cli/score.ts', data, '--detector', 'explain', ...llm];
      execFile(process.execPath, command, { env }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
    });
  return { server, score };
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
  expect(await score('', [])).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(/--llm-url/) });
});
