import type { Page } from '@playwright/test';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import type { Program } from '../../src/site/program';

/** Where `packaging/build site` puts it. */
export const siteFolder = process.env.PARLOR_SITE ?? join(import.meta.dirname, '../../../dist/site');

const base = '/some/where/';
const mediaTypes: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** The plainest of file servers, with the static site below its root. */
export class FileServer {
  url = '';
  /** May change a file, or keep it waiting. */
  intercept = (_name: string, content: Buffer): Buffer | Promise<Buffer> => content;

  private readonly server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? '', this.url);
    const name = pathname.startsWith(base) ? pathname.slice(base.length) || 'index.html' : 'missing';
    readFile(join(siteFolder, name))
      .then((content) => this.intercept(name, content))
      .then(
        (content) =>
          response
            .setHeader('Content-Type', mediaTypes[extname(name)] ?? 'application/octet-stream')
            .end(content),
        () => response.writeHead(404).end(),
      );
  });

  async start(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${base}`;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}

/** Waits until the service worker has the whole site, and answers for this page. */
export async function installed(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** Posts to the API of the page's own program, and gives the lines of its answer. */
export async function postToProgram(page: Page, path: string, body: object): Promise<string> {
  const worker = page.workers().at(-1) ?? (await page.waitForEvent('worker'));
  return worker.evaluate(
    async ([address, text]) => {
      const scope = globalThis as { parlor?: Program };
      while (!scope.parlor) await new Promise((resolve) => setTimeout(resolve, 20));
      const { serve } = scope.parlor;
      const call = { method: 'POST', address, body: new TextEncoder().encode(text) };
      let lines = '';
      return new Promise<string>((resolve, reject) =>
        serve(call, new AbortController().signal, ({ content, last, refused }) => {
          lines += new TextDecoder().decode(content);
          if (last) (refused ? reject : resolve)(lines);
        }),
      );
    },
    [path, JSON.stringify(body)] as const,
  );
}

/** The lines of an analysis without the shares of a win, whose last digit depends on the processor. */
export const searched = (lines: string) => lines.replace(/"chance":[^,]+,/g, '');
