import { defineConfig } from 'vitest/config';
import { bundlePage, PAGE_ASSETS } from './scripts/bundle-page.js';

export default defineConfig({
  plugins: [
    {
      name: 'page',
      enforce: 'pre',
      load: async (id) => (PAGE_ASSETS.test(id) ? (await bundlePage()).module : null),
    },
  ],
  test: {
    // The default leaves one core free, which on two cores is half of them.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/oracles/**'],
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'oracles',
          include: ['test/oracles/**/*.test.ts'],
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
