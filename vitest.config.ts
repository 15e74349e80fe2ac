import { defineConfig } from 'vitest/config'

const skipped = ['**/node_modules/**', 'out/**']

export default defineConfig({
  test: {
    // A test is never failed for being slow: this only ends one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['**/*.test.{ts,tsx}'],
          exclude: [...skipped, '**/*.slow.test.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'slow',
          include: ['**/*.slow.test.ts'],
          exclude: skipped,
          testTimeout: 900_000,
        },
      },
    ],
  },
})
