import { tabPeakMemory } from '../support/memory.ts';
import { withApp } from '../support/with-app.ts';

/** Runs in the page. Times from the event that hands it the files to the frame that shows the first ranked pair. */
function startClock() {
  const given = new Promise((resolve) => addEventListener('change', resolve, { capture: true }));
  window.seconds = given.then(async () => {
    const start = performance.now();
    await new Promise((shown) => {
      const observer = new MutationObserver(
        () => document.querySelector('[aria-label="Ranked pairs"] li') && shown(observer.disconnect()),
      );
      observer.observe(document.body, { childList: true, subtree: true });
    });
    await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
  });
}

/** Gives the folder to the built app in a fresh browser, and resolves to { seconds, bytes } with what `inspect` adds. */
export async function rankInApp(folder, unit, inspect) {
  return withApp(async ({ page, url, browser }) => {
    await page.goto(url);
    await page.getByRole('combobox', { name: /^Compare/ }).selectOption(unit);
    await page.evaluate(startClock);
    await page.getByLabel('Choose a folder').setInputFiles(folder);
    const seconds = await page.evaluate(() => window.seconds);
    await page.getByRole('img', { name: /^Similarity matrix/ }).waitFor();
    return { seconds, bytes: await tabPeakMemory(browser), ...(await inspect(page)) };
  });
}
