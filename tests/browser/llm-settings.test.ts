import { afterAll, expect, it } from 'vitest';
import { appUnderTest } from '../support/app.ts';
import { addingFragments, chooseLlm, explainMissing, openExplanations } from '../support/explain-steps.ts';
import { MOCK_PROVIDERS } from '../support/llm-providers.ts';
import { startLlmServer, testCertificate } from '../support/llm-server.ts';
import { goTo } from '../support/stored.ts';

const KEY = 'sk-right-0123456789abcdef';
const certificate = await testCertificate();
const server = await startLlmServer({ key: KEY, certificate });
afterAll(server.close);

// Every outside name leads to the mock, so that Chromium's own CORS checks run against each provider's address.
const app = appUnderTest({
  args: [
    certificate.flag,
    '--no-proxy-server',
    `--host-resolver-rules=MAP * 127.0.0.1:${server.port}, EXCLUDE localhost`,
  ],
});

const testConnection = (page) => page.getByRole('button', { name: 'Test connection' }).click();

it.each(['openai', 'anthropic', 'gemini', 'openrouter'])(
  'lists models, tests the key and explains with %s',
  async (provider) => {
    server.requests.length = 0;
    const page = await app.open('settings');
    await chooseLlm(page, { provider, key: 'sk-wrong-9876543210zyxw' });
    await testConnection(page);
    await page
      .getByRole('alert')
      .getByText(/did not accept the key/)
      .waitFor();
    await page.getByLabel('API key').fill(KEY);
    await testConnection(page);
    await page.getByText(/^Connected/).waitFor();
    await page.getByRole('combobox', { name: 'Model', exact: true }).selectOption('mock-large');

    await goTo(page, 'Home');
    await openExplanations(page, addingFragments(2));
    await explainMissing(page);
    await page.getByText("The method returns 'x' plus 1.").waitFor();
    const withKey = server.requests.filter((request) => JSON.stringify(request).includes(KEY));
    expect(new Set(withKey.map(({ host }) => host))).toEqual(new Set([MOCK_PROVIDERS[provider].host]));
    expect(withKey.filter(({ url, body }) => (url + body).includes(KEY))).toEqual([]);
  },
);

it('keeps a key for one tab and one address, unless asked to remember it', async () => {
  const page = await app.open('settings');
  const keyInNewTab = async () => {
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    return tab.getByLabel('API key').inputValue();
  };
  const lasting = async () => JSON.stringify(await page.context().storageState({ indexedDB: true }));
  await chooseLlm(page, { url: 'https://one.example', key: KEY });
  await page.reload();
  await page.getByLabel('Provider', { exact: true }).selectOption('compatible');
  expect(await page.getByLabel('API key').inputValue()).toBe(KEY);
  expect(await keyInNewTab()).toBe('');
  expect(await lasting()).not.toContain(KEY);

  await page.getByLabel('Address', { exact: true }).fill('https://two.example');
  await testConnection(page);
  await page.getByRole('alert').waitFor();
  const strayed = server.requests.filter(({ host }) => host === 'two.example');
  expect(new Set(strayed.map(({ headers }) => headers.authorization))).toEqual(new Set([undefined]));

  await page.getByLabel('Address', { exact: true }).fill('https://one.example/v1/');
  await page.getByLabel('Remember the key').check();
  expect(await keyInNewTab()).toBe(KEY);
  await page.getByRole('button', { name: 'Forget all keys' }).click();
  expect(await page.getByLabel('API key').inputValue()).toBe('');
  expect(await lasting()).not.toContain(KEY);
});
