// What the browser has stored, read from outside the app, and the steps of a user of the library.
import { readFile } from 'node:fs/promises';

/** How many records each table of the studies' database holds, leaving out the empty ones. */
export function storedCounts(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('clonescope'));
    const names = [...database.objectStoreNames];
    const reading = database.transaction(names);
    const counts = await Promise.all(names.map((name) => done(reading.objectStore(name).count())));
    database.close();
    return Object.fromEntries(names.map((name, at) => [name, counts[at]]).filter(([, count]) => count > 0));
  });
}

export const upload = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

/** From any screen: imports these contents, by name, as a new study. */
export async function chooseFiles(page, files) {
  await goTo(page, 'Home');
  await page.getByLabel('Choose files').setInputFiles(Object.entries(files).map((file) => upload(...file)));
}

export const rankedPairs = (page) => page.getByLabel('Ranked pairs').getByRole('listitem');

/** Ends once the old screen, which may answer to the same labels, is gone and the new one's script has come. */
export async function goTo(page, screen) {
  const link = page.getByRole('navigation').getByRole('link', { name: screen, exact: true });
  await link.click();
  await link.and(page.locator('[aria-current="page"]')).waitFor();
  await page.getByText(/^Opening the (screen|study)…$/).waitFor({ state: 'detached' });
}

/** After an import. Until then the rail leads to the study before. */
export const studyOpens = (page) => page.getByRole('heading', { name: 'Explore', level: 1 }).waitFor();

/** Ends once the screen has been drawn for the choice. */
export async function chooseDetector(page, detector) {
  const picker = page.getByLabel('Detector', { exact: true });
  await picker.selectOption(detector);
  await picker.locator(`[value="${detector}"]:checked`).waitFor({ state: 'attached' });
}

export const studyCard = (page, name) => page.getByRole('listitem', { name, exact: true }).first();

export async function downloadBy(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return upload(download.suggestedFilename(), await readFile(await download.path()));
}

/** Explore's pairs for one detector, as its CSV export gives them. */
export async function exportedPairs(page, detector) {
  await goTo(page, 'Explore');
  await chooseDetector(page, detector);
  await rankedPairs(page).first().waitFor();
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  const { buffer } = await downloadBy(page, page.getByRole('button', { name: 'Pairs as CSV' }));
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  return String(buffer);
}

export async function saveToFile(page, name) {
  await goTo(page, 'Studies');
  return downloadBy(page, studyCard(page, name).getByRole('button', { name: 'Save to a file' }));
}

export async function importStudyFile(page, file) {
  await goTo(page, 'Studies');
  await page.getByLabel('Import a study file').setInputFiles(file);
}
