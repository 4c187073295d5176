import { launchChromium } from '../../tests/support/chromium.ts';
import { serveSite } from '../../tests/support/site.ts';

/** Serves the built app, and gives `work` an empty page in a new browser, the app's address and that browser. */
export async function withApp(work, { timeout = 300_000 } = {}) {
  const [site, browser] = [await serveSite(), await launchChromium()];
  try {
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
    page.setDefaultTimeout(timeout);
    return await work({ page, url: site.url, browser });
  } finally {
    await browser.close();
    site.close();
  }
}
