import { expect, it } from 'vitest';
import { appUnderTest } from '../support/app.ts';
import { hubAnswer } from '../support/embedding.ts';
import { addingFragments, explainMissing, openExplanations } from '../support/explain-steps.ts';
import { goTo } from '../support/stored.ts';
import { ANSWER, TINY_CHAT_MODEL } from '../support/tiny-chat-model.ts';

const app = appUnderTest({ isolated: false });

it('downloads a chat model once its size is shown, and then explains with no request at all', async () => {
  const page = await app.open('settings');
  const outside = [];
  page.context().on('request', (request) => /^https:/.test(request.url()) && outside.push(request.url()));
  await page.context().route('https://huggingface.co/**', (route) => {
    const answer = hubAnswer({ 'me/tiny': { files: TINY_CHAT_MODEL } }, new URL(route.request().url()).pathname);
    return route.fulfill({ ...answer, headers: { 'access-control-allow-origin': '*' } });
  });
  await page.getByLabel('Provider', { exact: true }).selectOption('browser');
  await page.getByLabel('Chat model to get').fill('me/tiny');
  await page.getByRole('button', { name: 'Look up its size' }).click();
  const download = page.getByRole('button', { name: 'Download 2 kB' });
  await download.waitFor();
  expect(outside.filter((url) => !url.includes('/api/'))).toEqual([]);
  await download.click();
  await page.getByRole('combobox', { name: 'Model', exact: true }).waitFor();

  outside.length = 0;
  await goTo(page, 'Home');
  await openExplanations(page, [...addingFragments(2), { id: 'long', code: 'x + '.repeat(1000) }]);
  await explainMissing(page);
  await page.getByText('2 of 3 explained, 1 failed').waitFor();
  await expect.poll(() => page.getByText(ANSWER, { exact: true }).count()).toBe(2);
  await page.getByText(/long: The code is too long for a model in the browser/).waitFor();
  expect(outside).toEqual([]);
});
