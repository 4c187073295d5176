import { execSync } from 'node:child_process';

/** Browser tests run on the built site. CLONESCOPE_SITE names one that is built already. */
export default function buildSite() {
  if (process.env.CLONESCOPE_SITE) return;
  execSync('npm run -s build -- --logLevel warn', {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production' },
  });
}
