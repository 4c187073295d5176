import { chooseDetector, goTo } from './stored.ts';

/** From any screen of a study. `fields` are the form's numbers and texts, by label. */
export async function fillTrainForm(page, detector, fields = {}) {
  await goTo(page, 'Train');
  await chooseDetector(page, detector);
  for (const [label, value] of Object.entries(fields)) await page.getByLabel(label).fill(String(value));
}

/** Presses Start, and gives the new model's row once it is stored. */
export async function trainAs(page, name) {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByRole('button', { name: 'Start training' }).click();
  const row = page.getByRole('listitem').filter({ has: page.locator(`input[value="${name}"]`) });
  await row.or(page.getByRole('alert')).waitFor();
  const [failure] = await page.getByRole('alert').allTextContents();
  if (failure) throw new Error(failure);
  return row;
}
