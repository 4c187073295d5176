import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import which from 'which';

/** The browser named by CLONESCOPE_CHROMIUM, else one on the PATH, else Playwright's own, fetched on first use. */
function findChromium() {
  const installed =
    process.env.CLONESCOPE_CHROMIUM ??
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (installed) return installed;
  if (!existsSync(chromium.executablePath())) execSync('npx playwright-core install chromium', { stdio: 'inherit' });
  return chromium.executablePath();
}

export function launchChromium(args = []) {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-quic', ...args] });
}
