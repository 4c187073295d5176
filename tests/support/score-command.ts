import { execFile } from 'node:child_process';

/** Runs `npm run -s score` as a user would, and gives its exit code and output. */
export const score = (...args) =>
  new Promise((resolve) =>
    execFile('npm', ['run', '-s', 'score', '--', ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
