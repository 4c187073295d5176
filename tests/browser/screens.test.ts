import axe from 'axe-core';
import { expect, test } from 'vitest';
import { appUnderTest } from '../support/app.ts';
import { goTo, rankedPairs } from '../support/stored.ts';

const app = appUnderTest();

/** Serious faults in both colour schemes, and anything that makes a phone scroll sideways. */
async function faultsOf(page) {
  await expect.poll(() => page.locator('.spinner, .job').count(), { timeout: 120_000 }).toBe(0);
  const faults = [];
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    // Only colours differ in the second scheme.
    const options = { resultTypes: ['violations'], ...(colorScheme === 'dark' && { runOnly: ['color-contrast'] }) };
    const { violations } = await page.evaluate((given) => window.axe.run(given), options);
    for (const { id, impact, nodes } of violations) {
      if (['serious', 'critical'].includes(impact))
        faults.push(`${colorScheme}, ${id}: ${nodes[0].html.slice(0, 200)}`);
    }
  }
  const wide = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 800 });
  const overflow = () =>
    page.evaluate(() =>
      Math.max(...[...document.querySelectorAll('html, main')].map((box) => box.scrollWidth - box.clientWidth)),
    );
  await expect
    .poll(overflow, { timeout: 5000 })
    .toBeLessThanOrEqual(1)
    .catch(() => faults.push('scrolls sideways on a phone'));
  await page.setViewportSize(wide);
  return faults;
}

test('the rail and the controls follow the address at once, and a screen starts at its top', async () => {
  const page = await app.open('', { viewport: { width: 1400, height: 300 } });
  await page.getByRole('button', { name: 'Open the sample' }).click();
  await rankedPairs(page).first().waitFor();
  const shown = await page.getByLabel('Detector', { exact: true }).evaluate(async (picker) => {
    picker.value = 'syntax';
    picker.dispatchEvent(new Event('change', { bubbles: true }));
    await Promise.resolve();
    return picker.value;
  });
  expect(shown).toBe('syntax');

  const path = page.getByLabel('Path or name');
  await path.fill('legacy');
  await page.getByRole('button', { name: 'Clear' }).waitFor();
  await page.goBack();
  await expect.poll(() => path.inputValue(), { timeout: 60_000 }).toBe('');

  const held = [];
  await page.route('**/LearnScreen-*.js', (route) => held.push(route));
  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  await page.getByText('Opening the screen…').waitFor();
  await expect.poll(() => held.length, { timeout: 60_000 }).toBe(1);
  await held[0].continue();
  await page.getByRole('link', { name: 'Write a lesson' }).scrollIntoViewIfNeeded();
  await goTo(page, 'Home');
  expect(await page.getByRole('main').evaluate(({ scrollTop }) => scrollTop)).toBe(0);
});

test('every screen is free of serious accessibility faults, in light and dark, and fits a phone', async () => {
  const page = await app.open();
  await page.evaluate(axe.source);
  const faults = {};
  const check = async (screen) => {
    const found = await faultsOf(page);
    if (found.length > 0) faults[screen] = found;
  };
  const visit = async (screen) => {
    await goTo(page, screen);
    await page.getByRole('heading', { level: 1, name: screen }).waitFor();
    await check(screen);
  };

  await check('Home');
  await page.getByRole('button', { name: 'Open the sample' }).click();
  await rankedPairs(page).nth(3).click();
  await page.getByRole('region', { name: 'Preview' }).locator('.cm-line').last().waitFor();
  await page.getByRole('button', { name: 'Clone', exact: true }).waitFor();
  await check('Explore');
  await page.getByRole('link', { name: 'See why' }).click();
  await page.getByRole('region', { name: 'Verdict' }).getByRole('heading').waitFor();
  for (const tab of ['Syntax', 'Behaviour', 'Corpus', 'CCLearner']) {
    await page.getByRole('tab', { name: tab }).click();
    await page.getByRole('tab', { name: tab, selected: true }).waitFor();
    await check(`Compare by ${tab}`);
  }
  await visit('Evaluate');
  const views = await page.getByRole('navigation', { name: 'Views' }).getByRole('link').allTextContents();
  for (const view of views.slice(1)) {
    await goTo(page, view);
    await check(`Evaluate, ${view}`);
  }
  for (const screen of ['Train', 'Explanations', 'Files', 'Studies', 'Settings', 'Compare', 'Learn'])
    await visit(screen);
  await page
    .getByRole('main')
    .getByRole('link', { name: /Exact copies/ })
    .click();
  await page.getByRole('textbox').first().waitFor();
  await check('A lesson');
  expect(faults).toEqual({});
}, 400_000);
