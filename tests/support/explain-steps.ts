// Steps of a user who has code explained, for browser tests and benchmarks.
import { goTo, studyOpens } from './stored.ts';

export const addingFunction = (number) => `int add(int x) {\n  // secret remark\n  return x + ${number};\n}`;

/** Fragments f0, f1 and so on, each of which adds its own number. */
export const addingFragments = (count) =>
  Array.from({ length: count }, (_, number) => ({ id: `f${number}`, language: 'java', code: addingFunction(number) }));

/** From Home: imports the fragments as a new study, and opens its Explanations screen. */
export async function openExplanations(page, fragments) {
  const buffer = Buffer.from(fragments.map((fragment) => JSON.stringify(fragment)).join('\n'));
  await page.getByLabel('Choose files').setInputFiles({ name: 'fragments.jsonl', mimeType: 'text/plain', buffer });
  await studyOpens(page);
  await goTo(page, 'Explanations');
  await page.getByRole('heading', { name: 'Explanations', level: 1 }).waitFor();
}

/** In Settings or the run dialog. Give `provider` for a hosted one, or else `url`. */
export async function chooseLlm(page, { provider = 'compatible', url, key, model = 'mock-small' }) {
  await page.getByLabel('Provider', { exact: true }).selectOption(provider);
  if (url) await page.getByLabel('Address', { exact: true }).fill(url);
  if (key) await page.getByLabel('API key').fill(key);
  await page.getByLabel('Model', { exact: true }).fill(model);
}

export async function openRunDialog(page) {
  await page.getByRole('button', { name: /^Explain [\d,]+$/ }).click();
}

export async function confirmRun(page) {
  await page.getByRole('button', { name: /^(Send [\d,]+ requests?|Use stored answers)$/ }).click();
}

/** On the Explanations screen: explains all that is missing, choosing `llm` first where one is given. */
export async function explainMissing(page, llm) {
  await openRunDialog(page);
  if (llm) await chooseLlm(page, llm);
  await confirmRun(page);
  await page.getByText(/^Explained [\d,]+ function/).waitFor();
}
