import { describe, expect, test } from 'vitest';
import { appUnderTest } from '../support/app.ts';
import { targetServer } from '../unit/behaviour/target-server.ts';

async function compare(page, a, b) {
  for (const [side, [language, code]] of [
    ['A', a],
    ['B', b],
  ]) {
    await page.getByLabel(`Language of function ${side.toLowerCase()}`).selectOption(language);
    await page.getByRole('textbox', { name: `Function ${side}` }).fill(code);
  }
  await page.getByRole('button', { name: 'Compare', exact: true }).click();
  await page.getByRole('tab', { name: /Behaviour/ }).click();
}

const shows = (page, text) => page.getByRole('tabpanel').getByText(text).first().waitFor();

const SUM_TO = ['javascript', 'function sumTo(n) { let sum = 0; for (let i = 1; i <= n; i++) sum += i; return sum; }'];

describe('on a cross-origin isolated page', () => {
  const app = appUnderTest();

  test('shows a witness, takes an input, lists the inputs and copies a test', async () => {
    const page = await app.open('compare', { permissions: ['clipboard-read', 'clipboard-write'] });
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
    await compare(page, SUM_TO, ['typescript', 'const sumTo = (n: number): number => n > 0 ? (n * (n - 1)) / 2 : 0;']);
    await shows(page, 'They differ');
    const witness = page.getByRole('region', { name: 'Smallest input' });
    expect(await witness.locator('dd').allInnerTexts()).toEqual(['n = 1', 'returned 1', 'returned 0']);

    await witness.getByRole('button', { name: 'Copy as a Vitest test' }).click();
    await shows(page, 'Copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('const n = 1;');

    const own = page.getByRole('region', { name: 'Your own input' });
    await own.getByLabel('n (integer)').fill('"ten"');
    await own.getByRole('button', { name: 'Run both' }).click();
    expect(await own.getByRole('alert').innerText()).toContain('Write a whole number');
    await own.getByLabel('n (integer)').fill('10');
    await page.keyboard.press('Enter');
    await expect.poll(() => own.locator('dd').allInnerTexts()).toEqual(['n = 10', 'returned 55', 'returned 45']);

    await page.getByText(/^Inputs tried/).click();
    await page.getByLabel('Only those that differ').check();
    const kinds = await page.getByRole('table', { name: 'Inputs tried' }).locator('.badge').allInnerTexts();
    expect(kinds).toEqual(Array(20).fill('Return values'));

    await page.getByText(/^Differences that count/).click();
    await page.getByLabel('Return values').uncheck();
    await shows(page, /No difference in [\d,]+ inputs/);
  });

  test('runs Java against Python, lets the user pick the entry, and keeps Python in', async () => {
    const target = await targetServer();
    const page = await app.open('compare');
    const python =
      'def twice(s):\n    return s + s\n\ndef shout(s):\n    return twice(s) + "!"\n\ndef leak(s):\n    import js\n    js.fetch(URL)\n\ndef main(s):\n    return shout(s)';
    await compare(
      page,
      ['java', 'String twice(String s) { return s.repeat(2); }'],
      ['python', python.replace('URL', `"${target.url}"`)],
    );
    await shows(page, 'They differ');
    await page.getByLabel('Function to run in B').selectOption('twice');
    await shows(page, /No difference in [\d,]+ inputs/);
    await page.getByLabel('Function to run in B').selectOption('leak');
    await shows(page, 'Cannot run the module js');

    // The second wall: even JavaScript in the sandbox's worker reaches nothing.
    const worker = page.workers().find((each) => each.url().startsWith('blob:null'));
    const reached = await worker.evaluate(async (url) => {
      const attempts = {
        fetch: () => fetch(url, { mode: 'no-cors' }),
        script: () => importScripts(url),
        socket: () =>
          new Promise((onopen, onerror) =>
            Object.assign(new WebSocket(url.replace('http', 'ws')), { onopen, onerror }),
          ),
        storage: () => indexedDB.open('clonescope'),
        caches: () => caches.keys(),
        files: () => navigator.storage.getDirectory(),
        page: () => document.title,
      };
      const results = await Promise.allSettled(Object.values(attempts).map(async (attempt) => attempt()));
      return [self.origin, ...Object.keys(attempts).filter((_, at) => results[at].status === 'fulfilled')];
    }, target.url);
    expect(reached).toEqual(['null']);
    expect(target.connections).toBe(0);
  });
});

describe('on a host that sends no headers', () => {
  const app = appUnderTest({ isolated: false });

  test('ends loops, allocations and native calls, and goes on working', async () => {
    const page = await app.open('compare');
    await compare(page, SUM_TO, [
      'javascript',
      'function sumTo(n) { let sum = 0; while (n !== 0) sum += n--; return sum; }',
    ]);
    await shows(page, 'did not stop');
    await compare(page, SUM_TO, ['javascript', 'function sumTo(n) { return "x".repeat(2 ** 29).length + n; }']);
    await shows(page, 'On no input did both functions return');
    await compare(page, SUM_TO, [
      'javascript',
      'function sumTo(n) { return Array.prototype.lastIndexOf.call({ length: 2 ** 50 }, 1) + n; }',
    ]);
    await shows(page, /takes too much time|On no input/);
    await compare(page, SUM_TO, ['javascript', 'const sumTo = (n) => (n > 0 ? (n * (n + 1)) / 2 : 0);']);
    await shows(page, /No difference in [\d,]+ inputs/);
  });
});
