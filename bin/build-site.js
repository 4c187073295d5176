import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** For a package that was packed with scripts turned off, and so has sources but no site. */
export function buildSite(folder, sources) {
  console.error('This copy of Clonescope is not built yet. Building it takes a minute or two, once.');
  // The packages that only the build needs go with this folder.
  const scratch = mkdtempSync(join(tmpdir(), 'clonescope-'));
  try {
    for (const name of ['package.json', ...sources].filter((each) => existsSync(join(folder, each)))) {
      cpSync(join(folder, name), join(scratch, name), { recursive: true });
    }
    // What npx tells its children about its own installation would mislead this one.
    const env = { ...process.env, npm_config_local_prefix: scratch, npm_config_global: 'false' };
    const run = (command) => execSync(command, { cwd: scratch, env, stdio: ['ignore', process.stderr, 'inherit'] });
    run('npm install --include=dev --ignore-scripts --no-audit --no-fund');
    run('npm run -s build -- --logLevel error');
    cpSync(join(scratch, 'dist'), join(folder, 'dist.partial'), { recursive: true });
    renameSync(join(folder, 'dist.partial'), join(folder, 'dist'));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
