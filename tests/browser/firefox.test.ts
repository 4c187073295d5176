// Playwright drives only its own build of Firefox, so this test uses Puppeteer.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { scratchFolder } from '../support/scratch.ts';
import { serveSite } from '../support/site.ts';

const executablePath = ['firefox', 'firefox-esr'].map((name) => which.sync(name, { nothrow: true })).find(Boolean);
if (!executablePath) console.warn('Skipping the main flow in Firefox: there is none on the PATH.');

const FRAGMENTS = [
  [
    'loop',
    'java',
    'int sum(int n) { int s = 0; for (int i = 1; i <= n; i++) s += i; return s; }',
    "The sum of the numbers from 1 to 'n'.",
  ],
  [
    'short',
    'javascript',
    'function sum(n) { let s = 0; for (let i = 1; i < n; i++) s += i; return s; }',
    "The sum of the numbers below 'n'.",
  ],
  ['upper', 'python', 'def shout(text):\n    return text.upper()', "The upper-case form of 'text'."],
].map(([id, language, code, explanation]) => JSON.stringify({ id, language, code, explanation }));

test.skipIf(!executablePath)('the main flow works in Firefox', async () => {
  const folder = scratchFolder();
  const files = { 'fragments.jsonl': FRAGMENTS.join('\n'), 'pairs.csv': 'a,b,label\nloop,short,1\nloop,upper,0\n' };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const site = await serveSite();
  const browser = await launch({ browser: 'firefox', executablePath, defaultViewport: { width: 1400, height: 900 } });
  onTestFinished(async () => {
    await browser.close();
    site.close();
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  const shows = (text) =>
    expect.poll(() => page.evaluate(() => document.body.textContent), { timeout: 90_000 }).toMatch(text);
  const press = (selector) => page.locator(selector).click();

  await page.goto(site.url);
  const picker = await page.waitForSelector('input[type=file]:not([webkitdirectory])');
  await picker.uploadFile(...Object.keys(files).map((name) => join(folder, name)));
  await shows(/Embedded by .* on WASM/);
  await press('[aria-label="Ranked pairs"] button');
  await press('a::-p-text(See why)');
  await shows('They differ on the input (1)');

  await page.reload();
  await press('nav ::-p-text(Evaluate)');
  await shows('Tested on 1 clone and 1 non-clone');
});
