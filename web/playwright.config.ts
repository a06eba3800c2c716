import { defineConfig } from '@playwright/test';
import { chromiumPath, firefoxPath } from './tests/support/browsers';
import type { Options } from './tests/support/test';

export default defineConfig<Options>({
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
    { name: 'build-site', testMatch: '**/site.setup.ts' },
    { name: 'site', testMatch: '**/*.site.ts', dependencies: ['build-site'], use: { target: 'site' } },
    {
      name: 'offline',
      testMatch: '**/*.spec.ts',
      grep: /@site/,
      dependencies: ['build-site'],
      use: { target: 'offline', viewport: { width: 390, height: 844 } },
    },
    { name: 'pictures', testMatch: '**/*.pictures.ts', workers: 1 },
    { name: 'bench', testMatch: '**/*.bench.ts', dependencies: ['build-site'], workers: 1 },
  ],
});
