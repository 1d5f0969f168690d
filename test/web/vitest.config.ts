import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/web/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    // One browser at a time.
    fileParallelism: false,
  },
});
