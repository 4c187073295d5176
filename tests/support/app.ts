import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from './chromium.ts';
import { serveSite } from './site.ts';

/** A timeout names only what did not appear, so a failed test also prints what each tab held instead. */
async function printTabs(context, logged) {
  for (const page of context.pages()) {
    const text = await page.innerText('body', { timeout: 5000 }).catch(String);
    console.error(`${page.url()}\n${text.replaceAll(/\s+/g, ' ').slice(0, 1500)}`);
  }
  console.error(logged.slice(-10).join('\n'));
}

/** Starts the site and Chromium for one test file. `open` gives a page with empty storage; uncaught errors fail the test. */
export function appUnderTest({ args = [], isolated = true } = {}) {
  const app = {
    url: '',
    browser: undefined,
    async open(route = '', contextOptions = {}, url = app.url) {
      const context = await app.browser.newContext({ viewport: { width: 1400, height: 900 }, ...contextOptions });
      context.setDefaultTimeout(60_000);
      const [errors, logged] = [[], []];
      context.on('console', (message) => logged.push(`${message.text()} (${message.location().url})`));
      context.on('weberror', (event) => errors.push(event.error().message));
      onTestFinished(async ({ task }) => {
        if (task.result?.state === 'fail') await printTabs(context, logged);
        await context.close();
        expect(errors).toEqual([]);
      });
      const page = await context.newPage();
      await page.goto(`${url}#/${route}`);
      return page;
    },
  };
  let site: Awaited<ReturnType<typeof serveSite>>;
  beforeAll(async () => {
    site = await serveSite({ isolated });
    app.url = site.url;
    app.browser = await launchChromium(args);
  });
  afterAll(async () => {
    await app.browser?.close();
    site?.close();
  });
  return app;
}
