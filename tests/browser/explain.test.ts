import { describe, expect, it, onTestFinished } from 'vitest';
import { appUnderTest } from '../support/app.ts';
import {
  addingFragments,
  addingFunction,
  chooseLlm,
  confirmRun,
  explainMissing,
  openExplanations,
  openRunDialog,
} from '../support/explain-steps.ts';
import { after, numberIn, startLlmServer } from '../support/llm-server.ts';
import { goTo } from '../support/stored.ts';

const KEY = 'sk-right-0123456789abcdef';
const app = appUnderTest();

async function setUp(fragments, options = {}) {
  const server = await startLlmServer({ key: KEY, ...options });
  onTestFinished(server.close);
  const page = await app.open();
  await openExplanations(page, fragments);
  return { page, server, llm: { url: server.url, key: KEY } };
}

const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
const panel = (page, id) => page.getByRole('region', { name: `Explanation of ${id}`, exact: true });
const asked = (server) => server.questions.map(numberIn).sort((a, b) => a - b);
const upTo = (count) => [...Array(count).keys()];

/** Holds back the answers after the first few, until it is opened. */
function gate(server, letThrough) {
  let open: () => void;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  server.reply = ({ count }) => (count > letThrough ? opened : undefined);
  return () => open();
}

describe('a run', () => {
  it('shows what would go, tries five, keeps to a cap, and asks once for each distinct function', async () => {
    const twin = { id: 'twin', language: 'java', code: addingFunction(0).replace('secret', 'other') };
    const { page, server, llm } = await setUp([...addingFragments(20), twin]);
    await openRunDialog(page);
    await chooseLlm(page, llm);
    const dialog = page.getByRole('dialog');
    await button(dialog, 'Send 20 requests').waitFor();
    expect(await dialog.locator('.run-figures').innerText()).toMatch(
      new RegExp(`127.0.0.1:${server.port}\\s+Requests\\s+20\\s+.*\\s+[\\d,]+ in`),
    );
    const shown = await dialog.getByLabel('Prompt', { exact: true }).locator('pre').allTextContents();
    expect(server.requests).toEqual([]);

    await button(dialog, 'Try on five').click();
    await dialog.getByLabel('Trial').getByText("'x' plus 4").waitFor();
    expect(JSON.parse(server.requests[0].body).messages.map(({ content }) => content)).toEqual(shown);
    await dialog.getByLabel('Cap on requests').fill('4');
    await button(dialog, 'Send 4 requests').click();
    await page.getByText('10 of 21 explained').waitFor();
    await explainMissing(page);
    expect(asked(server)).toEqual(upTo(20));
    expect(server.questions.join()).not.toContain('remark');

    await page.reload();
    await page.getByText('21 of 21 explained').waitFor();
    await goTo(page, 'Home');
    await openExplanations(page, addingFragments(20));
    await explainMissing(page);
    expect(server.questions).toHaveLength(20);
  });

  it('keeps what was under way at Cancel, and shares the rest between two tabs', async () => {
    const { page, server, llm } = await setUp(addingFragments(60));
    const open = gate(server, 3);
    await openRunDialog(page);
    await chooseLlm(page, llm);
    await page.getByLabel('Remember the key').check();
    await confirmRun(page);
    await expect.poll(() => server.questions.length).toBeGreaterThan(3);
    await button(page, 'Cancel').click();
    await button(page, 'Resume').click();
    await confirmRun(page);

    const other = await page.context().newPage();
    await other.goto(page.url());
    await openRunDialog(other);
    await confirmRun(other);
    await other.getByText(/^Asking 127/).waitFor();
    server.reply = after(20);
    open();
    for (const tab of [page, other]) await tab.getByText(/^Explained \d+ functions/).waitFor();
    await page.getByText('60 of 60 explained').waitFor();
    expect(asked(server)).toEqual(upTo(60));
  });

  it('resumes after a reload, and asks again for nothing that was answered', async () => {
    const { page, server, llm } = await setUp(addingFragments(8));
    gate(server, 7);
    await openRunDialog(page);
    await chooseLlm(page, llm);
    await confirmRun(page);
    await page.getByRole('complementary').getByText('7 of 8').waitFor();
    await page.reload();
    server.reply = () => {};
    await explainMissing(page);
    await page.getByText('8 of 8 explained').waitFor();
    expect(server.questions).toHaveLength(9);
  });
});

it('lets explanations be edited and redone, shows them as text, and points out a mix', async () => {
  const fragments = addingFragments(3).map((fragment) => ({ ...fragment, explanation: `Given for ${fragment.id}.` }));
  const { page, server, llm } = await setUp(fragments, { reply: ({ count }) => ({ text: `<b>Take ${count}</b>` }) });
  await button(panel(page, 'f0'), 'Edit').click();
  await page.getByLabel('Explanation', { exact: true }).fill('My own words.');
  await button(page, 'Save').click();
  await panel(page, 'f0').getByText('Edited').waitFor();

  const redo = async (choice) => {
    await button(panel(page, 'f1'), 'Redo').click();
    if (choice) await chooseLlm(page, choice);
    await button(page, 'Send 1 request').click();
  };
  await redo(llm);
  await page.getByText(/mixed: 1 from mock-small.* and 1 from the data set/).waitFor();
  await redo();
  await panel(page, 'f1').getByText('<b>Take 2</b>').waitFor();
  server.reply = () => ({ text: '' });
  await redo();
  await page.getByText(/1 failed, f1: The model gave an empty answer/).waitFor();
  await panel(page, 'f1').getByText('<b>Take 2</b>').waitFor();

  server.reply = () => {};
  await button(page, 'Explain all with one LLM').click();
  await button(page, 'Send 1 request').click();
  await panel(page, 'f2').getByText("'x' plus 2").waitFor();
  await page.getByText(/are mixed/).waitFor({ state: 'detached' });
  await panel(page, 'f0').getByText('My own words.').waitFor();
});

describe('faults', () => {
  it('shows a failed function as failed, gives it no score, and retries it', async () => {
    const reply = ({ question }) => (numberIn(question) === 1 ? { ending: 'cut' } : undefined);
    const { page, server, llm } = await setUp(addingFragments(3), { reply });
    await explainMissing(page, llm);
    await panel(page, 'f1')
      .getByText(/cut off/)
      .waitFor();
    await button(page, 'Retry 1 failed').waitFor();

    await page.goto(page.url().replace('/explanations', '/compare?a=f0&b=f1&detector=explain'));
    const tab = page.getByRole('tab', { name: /Explanation/ });
    await page
      .getByRole('tabpanel')
      .getByText(/no explanation/i)
      .waitFor();
    expect(await tab.innerText()).not.toMatch(/\d/);
    server.reply = () => {};
    await button(panel(page, 'f1'), 'Retry').click();
    await confirmRun(page);
    await tab.getByText(/0\.\d{3}/).waitFor();
    expect(asked(server)).toEqual([0, 1, 1, 2]);
  });

  it('names a wrong key and an empty account, and keeps finished work', async () => {
    const broke = { status: 429, body: { error: { message: 'Over quota.', code: 'insufficient_quota' } } };
    const { page, llm } = await setUp(addingFragments(30), { reply: ({ count }) => (count > 4 ? broke : undefined) });
    await openRunDialog(page);
    await chooseLlm(page, { ...llm, key: 'sk-wrong-9876543210zyxw' });
    await confirmRun(page);
    expect(await page.getByRole('alert').innerText()).toMatch(
      /did not accept the key \(401: Unauthorized: \[key\] is|"\[key\]"/,
    );
    await button(page, 'Try again').click();
    await page.getByText(/^LLM: mock-small/).click();
    await page.getByLabel('API key').fill(KEY);
    await confirmRun(page);
    await page
      .getByRole('alert')
      .getByText(/no quota left.*Add credit/)
      .waitFor();
    await page.getByText('4 of 30 explained').waitFor();
  });

  it('names CORS where the server does not let the page in', async () => {
    const { page, llm } = await setUp(addingFragments(3), { cors: false });
    await openRunDialog(page);
    await chooseLlm(page, llm);
    await confirmRun(page);
    await page
      .getByRole('alert')
      .getByText(/CORS: OLLAMA_ORIGINS/)
      .waitFor();
  });

  it('stops paying when storage is full', async () => {
    const server = await startLlmServer({
      reply: ({ count }) => ({ text: crypto.getRandomValues(Buffer.alloc(count > 1 ? 65_536 : 9)).toString('base64') }),
    });
    onTestFinished(server.close);
    const page = await app.open('nowhere');
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Storage.overrideQuotaForOrigin', { origin: new URL(app.url).origin, quotaSize: 400_000 });
    await openExplanations(page, addingFragments(200));
    await openRunDialog(page);
    await chooseLlm(page, { url: server.url });
    await confirmRun(page);
    await page
      .getByRole('alert')
      .getByText(/storage .* is full/)
      .waitFor();
    expect(server.questions.length).toBeLessThan(20);
  });
});
