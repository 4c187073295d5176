import { describe, expect, it } from 'vitest';
import { appUnderTest } from '../support/app.ts';
import { chooseLlm, confirmRun, explainMissing, openExplanations } from '../support/explain-steps.ts';
import { goTo } from '../support/stored.ts';

const url = process.env.CLONESCOPE_OLLAMA_URL;
if (!url) console.warn('Skipping the test against a real LLM server. Run it with: scripts/with-ollama.sh npm test');

const FRAGMENTS = [
  { id: 'biggest', language: 'python', code: 'def biggest(x, y):\n    return max(x, y)' },
  { id: 'broken', language: 'java', code: 'int twice(int n { return n * 2' },
];

// A model this small writes nonsense, so this tests the protocol and not what is said.
describe.skipIf(!url)('Ollama', () => {
  const app = appUnderTest();

  it('lists its model, explains by each prompt and judges a pair, and all of those give a score', async () => {
    const page = await app.open('settings');
    await chooseLlm(page, { url, model: '' });
    await page.getByRole('button', { name: 'Test connection' }).click();
    await page.getByRole('combobox', { name: 'Model', exact: true }).selectOption('smollm2-135m-instruct:latest');
    await page.getByText('More settings').click();
    await page.getByLabel('Temperature').fill('0');

    await goTo(page, 'Home');
    await openExplanations(page, FRAGMENTS);
    await explainMissing(page);
    await page.getByText('2 of 2 explained').waitFor();
    for (const [prompt, requests] of Object.entries({ boundaries: 4, purpose: 6 })) {
      await page.getByRole('button', { name: 'Add a variant' }).click();
      await page.getByLabel('Kind of prompt').selectOption(prompt);
      await page.getByRole('button', { name: `Send ${requests} requests` }).click();
      await page.getByText('Wrote 2 explanations.', { exact: true }).waitFor();
    }

    await page.goto(page.url().replace('/explanations', '/compare?a=biggest&b=broken&detector=explain'));
    const rows = page.getByRole('region', { name: 'As embedded' }).getByRole('listitem');
    const scored = ['main', 'no masking', 'boundaries first, smollm2', 'purpose first, smollm2'].map((name) =>
      expect.stringMatching(new RegExp(`^-?\\d\\.\\d{3} ${name}`)),
    );
    await expect.poll(() => rows.allTextContents(), { timeout: 60_000 }).toEqual(scored);

    const tab = page.getByRole('tab', { name: /LLM judgement/ });
    await tab.click();
    await page.getByRole('button', { name: 'Ask the LLM' }).click();
    await confirmRun(page);
    await tab.getByText(/\d\.\d{3}/).waitFor();
  });
});
