import { basename, resolve } from 'node:path';
import { build } from 'vite';
import { launchChromium } from '../../tests/support/chromium.ts';
import { serveSite } from '../../tests/support/site.ts';

/** Builds the page in `root` around its contestants.ts. `fresh()` gives a way to call it in a tab with nothing loaded or stored. */
export async function inArena(contest, root = import.meta.dirname) {
  const folder = resolve('.cache/bench', basename(root));
  await build({
    root,
    configFile: resolve('vite.config.ts'),
    publicDir: resolve('public'),
    logLevel: 'error',
    build: { outDir: folder, emptyOutDir: true },
  });
  const site = await serveSite({ folder });
  const browser = await launchChromium();
  try {
    return await contest(async () => {
      for (const context of browser.contexts()) await context.close();
      const page = await browser.newPage();
      await page.goto(site.url);
      return (name, ...values) => page.evaluate(([name, values]) => window.contestant[name](...values), [name, values]);
    });
  } finally {
    await browser.close();
    site.close();
  }
}
