import { defineConfig } from 'vitest/config';

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic' } },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // These need a browser, and are run by `npm run test:web`.
    exclude: ['test/web/**'],
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    // Loading Ink afresh for every file would take a third of the time.
    isolate: false,
  },
});
