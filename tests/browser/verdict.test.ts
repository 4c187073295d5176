import { expect, test } from 'vitest';
import { appUnderTest } from '../support/app.ts';

const app = appUnderTest();

const SUM = `int sumTo(int n) {
  int sum = 0;
  for (int i = 1; i <= n; i++) {
    sum += i;
  }
  return sum;
}`;

async function verdictOn(page, a, b) {
  await page.getByRole('textbox', { name: 'Function A' }).fill(a);
  await page.getByRole('textbox', { name: 'Function B' }).fill(b);
  await page.getByRole('button', { name: 'Compare', exact: true }).click();
  const verdict = page.getByRole('region', { name: 'Verdict' });
  await verdict.getByRole('heading').waitFor();
  return verdict;
}

test('a pair pasted on Home gets its verdict first, and still has it after a reload', async () => {
  const page = await app.open();
  const verdict = await verdictOn(page, SUM, SUM.replace('<=', '<'));
  expect(await verdict.innerText()).toMatch(
    /They look the same, and behave differently[\s\S]*They differ on the input \(1\)/,
  );
  await page.reload();
  await verdict.getByText('They look the same, and behave differently').waitFor();
});

test('without the embedding model, a verdict that needs none stands, and one that does says what it lacks', async () => {
  const page = await app.open();
  await page.context().route(/\/models\/|huggingface/, (route) => route.abort());
  const inGo = 'func double(n int) int {\n\ttotal := n + n\n\tfmt.Println(total)\n\treturn total\n}';
  const verdict = await verdictOn(page, inGo, inGo.replaceAll('total', 'twice'));
  expect(await verdict.innerText()).toMatch(/same thing\s+T2/);

  await page.getByRole('textbox', { name: 'Function B' }).fill(SUM);
  await page.getByRole('button', { name: 'Compare', exact: true }).click();
  await verdict.getByText('Code embedding is left out').waitFor();
  expect(await verdict.innerText()).toContain('No detector can score this pair');
});
