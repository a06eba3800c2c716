import { defineConfig } from '@playwright/test';
import { chromiumPath } from './tests/support/chromium';

export default defineConfig({
  testDir: 'tests',
  globalSetup: './tests/support/build.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  // Generous, because no test may fail for the machine being busy.
  timeout: 240_000,
  expect: { timeout: 40_000 },
  use: {
    locale: 'en',
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: chromiumPath, args: ['--disable-gpu', '--disable-quic'] },
  },
  projects: [
    { name: 'chromium', testMatch: '**/*.spec.ts' },
    { name: 'bench', testMatch: '**/*.bench.ts', workers: 1 },
  ],
});
