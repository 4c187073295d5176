import { expect, it, onTestFinished } from 'vitest';
import { appUnderTest } from '../support/app.ts';
import { addingFragments, chooseLlm, confirmRun, openExplanations } from '../support/explain-steps.ts';
import { numberIn, startLlmServer } from '../support/llm-server.ts';
import {
  chooseDetector,
  exportedPairs,
  goTo,
  importStudyFile,
  rankedPairs,
  saveToFile,
  studyCard,
} from '../support/stored.ts';

const app = appUnderTest();
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const comparing = (page, query) => page.goto(page.url().replace(/\/\w+(\?.*)?$/, `/compare?${query}`));

async function setUp(fragments, reply) {
  const server = await startLlmServer({ reply });
  onTestFinished(server.close);
  const page = await app.open('settings');
  await chooseLlm(page, { url: server.url });
  await goTo(page, 'Home');
  await openExplanations(page, fragments);
  return { page, server };
}

async function reopenedElsewhere(page) {
  const file = await saveToFile(page, 'fragments');
  const elsewhere = await app.open();
  await importStudyFile(elsewhere, file);
  await studyCard(elsewhere, 'fragments').getByRole('link').first().click();
  return elsewhere;
}

it('keeps variants and their repeats beside the main explanations, as detectors, also in the study file', async () => {
  const fragments = addingFragments(2).map((fragment) => ({ ...fragment, explanation: "It adds to 'x'." }));
  const { page, server } = await setUp(fragments, ({ count }) => ({ text: `Answer ${count} about 'x'.` }));
  await button(page, 'Add a variant').click();
  await page.getByLabel('Kind of prompt').selectOption('boundaries');
  await page.getByLabel('Hide function names').check();
  await page.getByLabel('Runs').fill('2');
  await button(page, 'Send 8 requests').click();
  await page.getByText('Wrote 4 explanations.').waitFor();
  expect(server.requests).toHaveLength(8);
  expect(server.requests.filter(({ body }) => !body.includes('int method(int x)'))).toEqual([]);
  expect(await page.getByText("It adds to 'x'.").count()).toBe(2);

  const second = 'boundaries first, name hidden, mock-small, run 2';
  await page.getByLabel('Variant', { exact: true }).selectOption(second);
  await page
    .getByText(/^Answer \d about/)
    .first()
    .waitFor();
  await button(page.getByRole('region', { name: 'Explanation of f0' }), 'Edit').click();
  await page.getByLabel('Explanation', { exact: true }).fill("It raises 'x'.");
  await button(page, 'Save').click();
  await page.getByText('Edited').waitFor();

  await comparing(page, 'a=f0&b=f1&detector=explain');
  const rows = page.getByRole('region', { name: 'As embedded' }).getByRole('listitem');
  await expect
    .poll(() => rows.allTextContents(), { timeout: 60_000 })
    .toEqual([
      expect.stringMatching(/^1.000 main.*It adds to \$VAR/),
      expect.stringMatching(/^1.000 no masking.*It adds to 'x'/),
      expect.stringMatching(/^0.\d+ boundaries first, name hidden, mock-smallAnswer \d about \$VAR/),
      expect.stringMatching(/^0.\d+ .*run 2It raises \$VAR/),
    ]);

  const scores = await exportedPairs(page, `explain:${second}`);
  expect(await exportedPairs(await reopenedElsewhere(page), `explain:${second}`)).toBe(scores);

  await goTo(page, 'Explanations');
  await page.getByLabel('Variant', { exact: true }).selectOption(second);
  await button(page, 'Delete variant').click();
  await button(page, 'Delete').click();
  await page.getByText("It adds to 'x'.").first().waitFor();
  // The prompt's options outlast the tab.
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await button(page, 'Add a variant').click();
  await page.getByLabel('Runs').fill('2');
  await button(page, 'Use stored answers').click();
  await page.getByText('Wrote 2 explanations.').waitFor();
  expect(server.requests).toHaveLength(8);
});

it('judges pairs only when asked, and gives an unclear answer no score', async () => {
  const reply = ({ question }) => ({ text: numberIn(question) === 0 ? '9' : 'Fairly alike.' });
  const { page, server } = await setUp(addingFragments(3), reply);
  await comparing(page, 'a=f2&b=f1&detector=llm-direct');
  const judgement = page.getByRole('region', { name: 'Judgement' });
  await judgement.getByText(/has not been judged/).waitFor();
  await goTo(page, 'Explore');
  await chooseDetector(page, 'llm-direct');
  await button(page, 'Judge pairs…').click();
  await button(page, 'Send 3 requests').waitFor();
  const shown = [];
  for (const place of ['1 of 3', '2 of 3', '3 of 3']) {
    await page.getByRole('dialog').getByText(place).waitFor();
    await page.getByText('Counting requests…').waitFor({ state: 'detached' });
    shown.push(await page.getByLabel('Prompt', { exact: true }).locator('pre').last().textContent());
    if (shown.length < 3) await button(page.getByRole('dialog'), 'Next').click();
  }
  expect(server.requests).toEqual([]);

  await confirmRun(page);
  await page.getByText(/Judged 2 pairs\. 1 failed.*no clear number/).waitFor();
  expect(server.questions.toSorted()).toEqual(shown.toSorted());
  await expect.poll(() => rankedPairs(page).count()).toBe(2);

  await comparing(page, 'a=f2&b=f1&detector=llm-direct');
  const tab = page.getByRole('tab', { name: /LLM judgement/ });
  await judgement.getByText(/“Fairly alike.”/).waitFor();
  expect(await tab.innerText()).not.toMatch(/\d/);
  server.reply = () => ({ text: '2' });
  await button(judgement, 'Retry').click();
  await confirmRun(page);
  await tab.getByText('0.200').waitFor();

  const scores = await exportedPairs(page, 'llm-direct');
  expect(await exportedPairs(await reopenedElsewhere(page), 'llm-direct')).toBe(scores);
  expect(server.questions).toHaveLength(4);
});
