import { expect } from 'vitest';
import { zipOf } from './import-inputs.ts';
import { rankedPairs, upload } from './stored.ts';

export const eventually = (read) => expect.poll(read, { timeout: 60_000 });

/** From Home: imports the contents, by path, and waits for Explore's list. */
export async function explore(page, files, unit = 'function') {
  await page.getByRole('combobox', { name: /^Compare/ }).selectOption(unit);
  await page.getByLabel('Choose files').setInputFiles(upload('code.zip', zipOf(files)));
  await rankedPairs(page).first().waitFor();
}

/** The counts of pairs, clusters and fragments with a clone. */
export const figures = (page) => page.locator('.figures dd').allTextContents();

/** Each row of the ranked list as "name name type". */
export const listed = (page) =>
  rankedPairs(page).evaluateAll((rows) =>
    rows.map((row) =>
      Array.from(row.querySelectorAll('.fragment-cell > :first-child, .badges .badge'), (it) => it.textContent).join(
        ' ',
      ),
    ),
  );
