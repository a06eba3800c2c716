import { defineConfig } from '@playwright/test';
import { chromiumPath, firefoxPath } from './tests/support/browsers';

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
    { name: 'postgres', testMatch: '**/library.spec.ts' },
    {
      name: 'firefox',
      testMatch: '**/{board,controls,games,online,series,swap2}.spec.ts',
      // This channel drives an ordinary Firefox, by WebDriver BiDi. Without names it reaches nothing but the test's server.
      use: {
        browserName: 'firefox',
        channel: 'moz-firefox',
        launchOptions: {
          executablePath: firefoxPath,
          firefoxUserPrefs: { 'network.dns.disabled': true, 'ui.prefersReducedMotion': 1 },
        },
      },
    },
    { name: 'bench', testMatch: '**/*.bench.ts', workers: 1 },
  ],
});
