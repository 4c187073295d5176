// What the browser has stored, read from outside the app, and the steps of a user of the library.
import { readFile } from 'node:fs/promises';

/** The records of each table, as `database/table`. */
export async function storedTables(page) {
  const { origins } = await page.context().storageState({ indexedDB: true });
  const databases = origins.flatMap(({ indexedDB = [] }) => indexedDB);
  return Object.fromEntries(
    databases.flatMap(({ name, stores }) => stores.map((store) => [`${name}/${store.name}`, store.records])),
  );
}

export async function goTo(page, screen) {
  await page.getByRole('navigation').getByRole('link', { name: screen, exact: true }).click();
}

export const studyCard = (page, name) => page.getByRole('listitem', { name, exact: true }).first();

export async function downloadBy(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'application/octet-stream',
    buffer: await readFile(await download.path()),
  };
}

export async function saveToFile(page, name) {
  await goTo(page, 'Studies');
  return downloadBy(page, studyCard(page, name).getByRole('button', { name: 'Save to a file' }));
}

export async function importStudyFile(page, file) {
  await goTo(page, 'Studies');
  await page.getByLabel('Study file').setInputFiles(file);
}
