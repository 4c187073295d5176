import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { nodePlatform } from '../../../src/cli/behaviour.ts';
import { QUICK } from '../../../src/core/behaviour/duel.ts';
import { showEnding } from '../../../src/core/behaviour/notation.ts';
import { Alarm } from '../../../src/core/behaviour/python/alarm.ts';
import { Sandbox } from '../../../src/core/behaviour/sandbox/sandbox.ts';
import { readAnswer } from '../../../src/core/behaviour/sandbox/wire.ts';
import { sandbox } from './examine.ts';
import { targetServer } from './target-server.ts';

const folder = mkdtempSync(join(tmpdir(), 'clonescope-'));
const [secret, mark] = [join(folder, 'secret'), join(folder, 'mark')];
writeFileSync(secret, 'private');
process.env.CLONESCOPE_TEST_KEY = 'private';
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs a function's body in the sandbox directly, past any refusal that reading its code would bring. */
async function run(guest, body, within = sandbox) {
  const source = guest === 'python' ? `def f():\n    ${body.replaceAll('\n', '\n    ')}` : `function f() { ${body} }`;
  const answer = readAnswer(await within.run(guest, { source, entry: 'f', budget: QUICK, inputs: [[]] }), 1);
  return typeof answer === 'string' ? answer : showEnding(answer.outcomes[0]);
}

describe('Python', () => {
  test.each([
    [`return open(${JSON.stringify(secret)}).read()`, 'cannot be run: files'],
    [`open(${JSON.stringify(mark)}, "w")`, 'cannot be run: files'],
    [`import os\nos.system(${JSON.stringify(`touch ${mark}`)})`, 'cannot be run: processes'],
    ['import os\nreturn os.environ.get("CLONESCOPE_TEST_KEY")', 'returned null'],
    ['import js', 'cannot be run: the module js'],
    ['import pyodide.code', 'cannot be run: the module pyodide'],
    ['import ctypes', 'cannot be run: the module ctypes'],
    [
      'import __main__\nreturn [m for m in __main__.kept_alive if getattr(m, "__name__", "") == "pyodide.ffi"][0].to_js([])',
      'cannot be run: a call out of Python',
    ],
    ['import time\nreturn time.time()', 'cannot be run: the clock'],
    ['import random\nreturn random.random()', 'cannot be run: random numbers'],
    ['return input()', 'cannot be run: standard input'],
  ])('reaches nothing with %j', async (body, expected) => {
    expect(await run('python', body)).toBe(expected);
    expect(existsSync(mark)).toBe(false);
  });

  test('reaches no server', async () => {
    const target = await targetServer();
    const { port, url } = target;
    expect(await run('python', `import socket\nsocket.socket().connect(("127.0.0.1", ${port}))`)).toBe(
      'cannot be run: the network',
    );
    expect(await run('python', `import urllib.request\nurllib.request.urlopen("${url}")`)).toMatch(/^cannot be run/);
    expect(target.connections).toBe(0);
  });

  test.each([
    ['while True: pass', 'did not stop'],
    ['while True:\n    try:\n        while True: pass\n    except BaseException: pass', 'did not stop'],
    ['try:\n    while True: pass\nexcept: return 1', 'did not stop'],
    ['return f()', 'recursed too deeply'],
    ['return [0] * 10**9', 'ran out of memory'],
    ['return "x" * 10**12', 'ran out of memory'],
    ['return sum(range(10**9))', 'ran out of memory'],
    ['while True: print("x" * 1000)', 'ran out of memory'],
    ['return 10 ** 10 ** 8', 'did not stop'],
    ['import re\nreturn re.match("(a+)+b", "a" * 60)', 'did not stop'],
    ['import itertools\nreturn itertools.count()', 'ran out of memory'],
  ])('ends %j', async (body, expected) => {
    expect(await run('python', body)).toContain(expected);
  });

  test('leaves nothing for the next fragment', async () => {
    expect(await run('python', 'import math, builtins\nmath.pi = 3\nbuiltins.abs = str\nreturn abs(math.pi)')).toBe(
      'returned "3"',
    );
    await run('python', 'import __main__\n__main__.report = None');
    expect(await run('python', 'import math\nreturn abs(-math.pi)')).toBe(`returned ${Math.PI}`);
  });
});

describe('JavaScript', () => {
  test('reaches no server, file or process', async () => {
    const target = await targetServer();
    expect(await run('javascript', `fetch("${target.url}")`)).toContain('cannot be run: the name fetch');
    const names = [
      'require',
      'process',
      'std',
      'os',
      'XMLHttpRequest',
      'WebSocket',
      'postMessage',
      'indexedDB',
      'document',
    ];
    expect(
      await run('javascript', `return ${JSON.stringify(names)}.filter((name) => name in Function("return this")())`),
    ).toBe('returned []');
    expect(target.connections).toBe(0);
  });

  test.each([
    ['for (;;);', 'did not stop'],
    ['return /(a+)+b/.test("a".repeat(60))', 'did not stop'],
    ['return f() + 1', 'recursed too deeply'],
    ['const all = []; for (;;) all.push(new Array(1e6).fill(0))', 'ran out of memory'],
    ['return "x".repeat(2 ** 29).length', 'ran out of memory'],
    ['try { return Math.random() } catch { return 1 }', 'random numbers'],
    ['return new Date()', 'the clock'],
  ])('ends %j', async (body, expected) => {
    expect(await run('javascript', body)).toContain(expected);
  });

  test('leaves nothing for the next fragment', async () => {
    await run('javascript', 'Math.abs = () => 7; Array.prototype.push = null; JSON.stringify = null');
    expect(await run('javascript', 'return Math.abs(-1)')).toBe('returned 1');
    await run(
      'javascript',
      'Promise.resolve().then(() => { Math.abs = null }); globalThis.kept = new Array(3e6).fill(1)',
    );
    expect(await run('javascript', 'return [Math.abs(-1), typeof kept, new Uint8Array(3e7).includes(1)]')).toBe(
      'returned [1, "undefined", false]',
    );
  });

  test('a native call that never polls is ended, and the next request runs', async () => {
    const impatient = new Sandbox(nodePlatform, 3);
    const endless = 'Array.prototype.lastIndexOf.call({ length: 2 ** 50 }, 1)';
    expect(await run('javascript', endless, impatient)).toBe('a library call that takes too much time or memory');
    expect(await run('javascript', 'return 1', impatient)).toBe('returned 1');
  });
});

test('a runtime whose files cannot be read is a fault with a remedy, and is tried again', async () => {
  let reads = 0;
  const flaky = new Sandbox({
    ...nodePlatform,
    read: (file) => (reads++ === 0 ? Promise.reject(new Error('HTTP 503')) : nodePlatform.read(file)),
  });
  await expect(run('javascript', 'return 1', flaky)).rejects.toThrow(
    'The JavaScript runtime did not start (HTTP 503). Check',
  );
  expect(await run('javascript', 'return 1', flaky)).toBe('returned 1');
});

test('much work starts one more guest, and each answer still goes to its own request', async () => {
  let guests = 0;
  const counting = new Sandbox({
    ...nodePlatform,
    enclose(...given) {
      guests++;
      return nodePlatform.enclose(...given);
    },
  });
  const echo = async (numbers) =>
    expect(await Promise.all(numbers.map((number) => run('javascript', `return ${number}`, counting)))).toEqual(
      numbers.map((number) => `returned ${number}`),
    );
  await echo([1, 2, 3, 4]);
  expect(guests).toBe(1);
  for (let number = 0; number < 1000; number += 2) await echo([number, number + 1]);
  expect(guests).toBe(2);
});

test("Python's alarm hurries a call that is slow throughout, and not one that the machine held up", () => {
  const signalsAt = (times) => {
    const alarm = new Alarm();
    alarm.startCall(1000);
    return times.filter((time) => alarm.isDue(time)).length;
  };
  const polls = [...Array(500).keys()];
  expect(signalsAt(polls.map((poll) => 5000 * Math.floor(poll / 100)))).toBe(0);
  expect(signalsAt(polls.map((poll) => 2 * poll))).toBeGreaterThan(50);
});
