import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from './chromium.ts';
import { serveSite } from './site.ts';

/** Starts the site and Chromium for one test file. `open` gives a page with empty storage; uncaught errors fail the test. */
export function appUnderTest({ args = [], isolated = true } = {}) {
  const app = {
    url: '',
    browser: undefined,
    async open(route = '', contextOptions = {}, url = app.url) {
      const context = await app.browser.newContext({ viewport: { width: 1400, height: 900 }, ...contextOptions });
      context.setDefaultTimeout(60_000);
      const errors = [];
      context.on('weberror', (event) => errors.push(event.error().message));
      onTestFinished(async () => {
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
