import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { chromiumPath, noChromium } from './browsers';
import { newSchema, postgresServer } from './postgres';
import { Server } from './server';

export { expect };

interface Fixtures {
  /** This test's own server, which `page.goto('/')` reaches as its host. */
  server: Server;
  /** Opens another browser, which is another visitor. */
  visitor: () => Promise<Page>;
  /** Any test fails on a script error, a breach of the content policy or a request to another host. */
  faults: string[];
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use, { project }) => {
    base.skip(!chromiumPath, noChromium);
    const onPostgres = project.name === 'postgres';
    base.skip(onPostgres && !postgresServer && process.env.CI !== 'true', 'PARLOR_TEST_DB names no database');
    const schema = onPostgres ? newSchema() : undefined;
    const server = new Server(schema?.url);
    await server.start();
    await use(server);
    await server.dispose();
    schema?.drop();
  },
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context, server }, use) => {
    await context.request.get(server.hostLink);
    await use(context);
  },
  faults: [
    async ({ context, server }, use) => {
      const faults: string[] = [];
      noteFaults(context, server, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  visitor: async ({ browser, server, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      noteFaults(context, server, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

function noteFaults(context: BrowserContext, server: Server, faults: string[]): void {
  const checkHost = (request: { url: () => string }) => {
    const url = request.url().replace(/^blob:/, '');
    if (new URL(url).host !== new URL(server.url).host) faults.push(`a request to ${url}`);
  };
  context.on('request', checkHost);
  context.on('page', (page) => page.on('websocket', checkHost));
  context.on('weberror', (failure) => {
    const text = String(failure.error());
    // Firefox reports a socket that is refused or cut off as if it were a script's error.
    if (!/connection to .*ws:\/\//.test(text)) faults.push(text);
  });
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
}

/** Checks the view with axe-core in light and dark, and that it fits a narrow phone. */
export async function expectAccessible(page: Page): Promise<void> {
  const size = page.viewportSize();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoViolations(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoViolations(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  if (size) await page.setViewportSize(size);
}

async function expectNoViolations(page: Page): Promise<void> {
  // The page has no frames, and the legacy mode spares a second tab for each run.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect(violations.map(({ id, nodes }) => ({ id, nodes: nodes.map((node) => node.html) }))).toEqual([]);
}
