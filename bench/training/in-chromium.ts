import { launchChromium } from '../../tests/support/chromium.ts';
import { sharedPath } from '../../tests/support/shared-data.ts';
import { serveSite } from '../../tests/support/site.ts';
import { chooseDetector, downloadBy, goTo } from '../../tests/support/stored.ts';
import { tabPeakMemory } from '../support/memory.ts';

/** Trains on bcb with the default options, and times it from the click on Start until the model is in use. */
export async function trainInChromium(detector) {
  const [site, browser] = await Promise.all([serveSite({ isolated: true }), launchChromium()]);
  try {
    // With no GPU, drawing the spinner would take time from training.
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    page.setDefaultTimeout(0);
    await page.goto(site.url);
    await page
      .getByLabel('Choose files')
      .setInputFiles(['fragments.jsonl', 'pairs.csv'].map((name) => sharedPath('bcb', name)));
    await goTo(page, 'Train');
    await page.getByRole('heading', { name: 'Train', exact: true }).waitFor();
    await chooseDetector(page, detector);
    await page.getByRole('heading', { name: `A new ${detector} model` }).waitFor();
    await page.getByText('It learns from').waitFor();
    await page.getByLabel('Work in progress').getByRole('progressbar').first().waitFor({ state: 'detached' });

    const session = await browser.newBrowserCDPSession();
    const cpuSeconds = async () =>
      (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    const [start, cpuBefore] = [performance.now(), await cpuSeconds()];
    await page.getByRole('button', { name: 'Start training' }).click();
    await page.getByLabel('Name of the model').or(page.getByRole('alert')).waitFor();
    const [failure] = await page.getByRole('alert').allInnerTexts();
    if (failure) throw new Error(failure);
    const seconds = (performance.now() - start) / 1000;
    const cpu = (await cpuSeconds()) - cpuBefore;
    const { buffer } = await downloadBy(page, page.getByRole('button', { name: /^Export/ }));
    return {
      seconds,
      time: `${seconds.toFixed(1)} s (${cpu.toFixed(1)} s of CPU)`,
      memory: await tabPeakMemory(browser),
      model: buffer,
    };
  } finally {
    await browser.close();
    site.close();
  }
}
