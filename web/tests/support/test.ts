import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { chromiumPath, noChromium } from './browsers';
import { newSchema, postgresServer } from './postgres';
import { Server } from './server';
import { FileServer, installed } from './site';

export { expect };

export interface Options {
  /** What `page.goto('/')` reaches: the server, the static site, or that site once it is installed and the network has gone. */
  target: 'server' | 'site' | 'offline';
}

interface Fixtures extends Options {
  /** Serves the static site. */
  files: FileServer;
  /** This test's own server, which `page.goto('/')` reaches as its host. */
  server: Server;
  /** Opens another browser, which is another visitor. */
  visitor: () => Promise<Page>;
  /** Any test fails on a script error, a breach of the content policy or a request to another host. */
  faults: string[];
}

const staticPages = new WeakSet<Page>();

export const isStatic = (page: Page) => staticPages.has(page);

/** The address of the present view, which on the static site follows a "#". */
export function addressOf(page: Page): URL {
  const url = new URL(page.url());
  return isStatic(page) ? new URL(url.hash.slice(1), url) : url;
}

export const test = base.extend<Fixtures>({
  target: ['server', { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  files: async ({}, use) => {
    const files = new FileServer();
    await files.start();
    await use(files);
    files.stop();
  },
  page: async ({ page, context, files, target }, use) => {
    const goto = page.goto.bind(page);
    if (target !== 'server') {
      staticPages.add(page);
      page.goto = (url, options) => goto(url.startsWith('/') ? `${files.url}#${url}` : url, options);
    }
    if (target === 'offline') {
      await page.goto('/');
      await installed(page);
      files.stop();
      await context.setOffline(true);
      // The test's first address then loads the page anew.
      await page.goto('about:blank');
    }
    await use(page);
  },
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
    async ({ context, server, files }, use) => {
      const faults: string[] = [];
      noteFaults(context, [server.url, files.url], faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  visitor: async ({ browser, server, files, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext({ baseURL: server.url });
      contexts.push(context);
      noteFaults(context, [server.url, files.url], faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

function noteFaults(context: BrowserContext, allowed: string[], faults: string[]): void {
  const checkHost = (request: { url: () => string }) => {
    const url = request.url().replace(/^blob:/, '');
    if (!allowed.some((own) => new URL(own).host === new URL(url).host)) faults.push(`a request to ${url}`);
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
  // The static site has the same views, and axe is slow.
  if (isStatic(page)) return;
  const size = page.viewportSize();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoViolations(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoViolations(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  if (size) await page.setViewportSize(size);
}

export async function expectNoViolations(page: Page): Promise<void> {
  // The page has no frames, and the legacy mode spares a second tab for each run.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect(violations.map(({ id, nodes }) => ({ id, nodes: nodes.map((node) => node.html) }))).toEqual([]);
}
