import { describe, expect, it } from 'vitest';
import { appUnderTest } from '../support/app.ts';
import { chooseLlm, explainMissing, openExplanations } from '../support/explain-steps.ts';

const url = process.env.CLONESCOPE_OLLAMA_URL;
if (!url) console.warn('Skipping the test against a real LLM server. Run it with: scripts/with-ollama.sh npm test');

const FRAGMENTS = [
  { id: 'larger', language: 'java', code: 'int larger(int a, int b) { return a > b ? a : b; }' },
  { id: 'biggest', language: 'python', code: 'def biggest(x, y):\n    return max(x, y)' },
  { id: 'broken', language: 'java', code: 'int twice(int n { return n * 2' },
];

// A model this small writes nonsense, so this tests the protocol and not what is said.
describe.skipIf(!url)('Ollama', () => {
  const app = appUnderTest();

  it('lists its model and explains functions, which then get a score', async () => {
    const page = await app.open('settings');
    await chooseLlm(page, { url, model: '' });
    await page.getByRole('button', { name: 'Test connection' }).click();
    await page.getByRole('combobox', { name: 'Model', exact: true }).selectOption('smollm2-135m-instruct:latest');
    await page.getByText('More settings').click();
    await page.getByLabel('Temperature').fill('0');

    await page.getByRole('link', { name: 'Home' }).click();
    await openExplanations(page, FRAGMENTS);
    await explainMissing(page);
    await page.getByText('3 of 3 explained').waitFor();
    await page.goto(page.url().replace('/explanations', '/compare?a=larger&b=biggest&detector=explain'));
    await page
      .getByRole('tab', { name: /Explanation/ })
      .getByText(/\d\.\d{3}/)
      .waitFor();
    expect(await page.getByRole('region', { name: 'Explanation of larger' }).innerText()).toMatch(
      /\w+ \w+ \w+[\s\S]*smollm2/,
    );
  });
});
