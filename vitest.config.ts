import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** They only catch a hang, so they leave room for a busy machine. */
const timeouts = { testTimeout: 180_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // Tests wait for browsers and servers much of the time, so no core is kept free.
    maxWorkers: availableParallelism() + 1,
    projects: [
      { test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], ...timeouts } },
      {
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          globalSetup: 'tests/support/build-site.ts',
          expect: { poll: { timeout: 30_000 } },
          ...timeouts,
        },
      },
    ],
  },
});
