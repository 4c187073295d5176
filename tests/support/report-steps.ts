import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** From Explore: saves a report into the folder, and gives its text and address. */
export async function saveReport(page, folder, { code = true, replacesNames = false } = {}) {
  await page.getByRole('button', { name: 'Report' }).click();
  await page.getByLabel('Replace names and paths').setChecked(replacesNames);
  const button = page.getByRole('button', { name: code ? 'Save with code' : 'Save without code' });
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  const name = download.suggestedFilename();
  await download.saveAs(join(folder, name));
  await page.keyboard.press('Escape');
  return { name, text: readFileSync(join(folder, name), 'utf8'), url: pathToFileURL(join(folder, name)).href };
}
