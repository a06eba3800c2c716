// What only the static site does. The tests that are tagged @site run against it too.
import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import type { Program } from '../src/site/program';
import { button, clickMoves, heading, listedMoves, openRoom } from './support/game';
import { installed, postToProgram, searched } from './support/site';
import { paste, transcript } from './support/study';
import { expect, expectNoViolations, test } from './support/test';

const notice = (page: Page) => page.locator('.site-notice');

test('the home page is usable before the program has arrived', async ({ page, files }) => {
  const { promise: allowed, resolve: allow } = held();
  files.intercept = (name, content) => (name.endsWith('.wasm') ? allowed.then(() => content) : content);
  await page.goto('/');
  await expect(page.locator('.games .thumbnail')).toHaveCount(7);
  await expect(page.getByRole('radio', { name: 'Online' })).toHaveCount(0);
  await expect(notice(page)).toHaveCount(0);
  await button(page, 'Play Othello').click();
  await expect(notice(page)).toContainText('Loading the games…');
  allow();
  await clickMoves(page, 'f5');
  await expect(listedMoves(page)).toHaveCount(2);
  await expect(notice(page)).toHaveCount(0);
});

function held() {
  let resolve: () => void = () => undefined;
  return { promise: new Promise<void>((given) => (resolve = given)), resolve };
}

test('a second tab follows a game, and a new version takes over without losing it', async ({
  page,
  context,
  files,
}) => {
  await openRoom(page, { game: 'five' });
  await installed(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await clickMoves(page, 'e5');
  await expect(listedMoves(other)).toHaveCount(1);
  await clickMoves(other, 'd4');
  await expect(listedMoves(page)).toHaveText(['e5', 'd4']);
  await other.close();

  files.intercept = (name, content) => {
    if (name === 'sw.js')
      return Buffer.from(content.toString().replace(/(index\.html",revision:")/, '$1new'));
    return name === 'index.html'
      ? Buffer.from(content.toString().replace('<body', '<body id="new"'))
      : content;
  };
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await expect(notice(page)).toContainText('A new version is ready.');
  await expectNoViolations(page);
  await clickMoves(page, 'f5');
  await expect(heading(page, 'Ben (White) to move.')).toBeVisible();
  await button(page, 'Reload').click();
  await expect(page.locator('body#new')).toBeVisible();
  await expect(listedMoves(page)).toHaveText(['e5', 'd4', 'f5']);
});

test('a search lets other requests in, and can be stopped', async ({ page }) => {
  await page.goto('/');
  await postToProgram(page, '/api/v1/board', { game: 'five' });
  const outcomes = await page.workers()[0]?.evaluate(async () => {
    const { serve } = (globalThis as unknown as { parlor: Program }).parlor;
    const search = (game: string) =>
      new Promise<number>((resolve) => {
        const stopping = new AbortController();
        const began = performance.now();
        const body = new TextEncoder().encode(JSON.stringify({ game, lines: 64 }));
        // A timer rings only if the search gives way to JavaScript.
        serve({ method: 'POST', address: '/api/v1/analysis', body }, stopping.signal, ({ last }) =>
          last ? resolve(performance.now() - began) : setTimeout(() => stopping.abort(), 100),
        );
      });
    return Promise.all(['othello', 'gomoku', 'cube:players=3'].map(search));
  });
  // Left alone, each would take 30 seconds.
  expect(outcomes?.map((millis) => millis < 20_000)).toEqual([true, true, true]);
});

test('the library is saved to a file that parlor import reads, and a link holds a game', async ({
  page,
  server,
  visitor,
}) => {
  await page.goto('/analysis?game=tictactoe');
  await paste(page, transcript('Ana', 'Ben'));
  await expect(listedMoves(page)).toHaveCount(7);
  await button(page, 'Share').click();
  const stranger = await visitor();
  await stranger.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(listedMoves(stranger)).toHaveCount(7);

  await openRoom(page, { game: 'five' });
  await clickMoves(page, 'e5');
  await expect(heading(page, 'Ben (White) to move.')).toBeVisible();
  await page.getByRole('link', { name: 'Library' }).click();
  await expect(page.getByText('Your games are kept in this browser only')).toBeVisible();
  const download = page.waitForEvent('download');
  await button(page, 'Save the library to a file').click();
  const parlor = (...args: string[]) =>
    execFileSync(process.env.PARLOR_BINARY ?? 'parlor', args, {
      env: { ...process.env, PARLOR_HOME: server.home },
    }).toString();
  parlor('import', await (await download).path());
  expect(parlor('export')).toContain('e5');
});

test('full storage is said plainly, and the game goes on once there is space', async ({
  page,
  context,
  files,
}) => {
  const devtools = await context.newCDPSession(page);
  const origin = new URL(files.url).origin;
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.goto('/');
  await button(page, 'Play Tic-tac-toe').click();
  await expect(notice(page)).toContainText('no more space for Parlor');
  await expect(page.getByText('so that was not saved')).toBeVisible();
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await button(page, 'Play Tic-tac-toe').click();
  await clickMoves(page, 'b2');
  await expect(listedMoves(page)).toHaveCount(2);
  await expect(notice(page)).toHaveCount(0);
});

test('refused storage is said plainly, and games are still played', async ({ page, files }) => {
  const refusal = `indexedDB.open = () => { throw new DOMException('denied', 'SecurityError'); };`;
  files.intercept = (name, content) =>
    name.startsWith('assets/worker-') ? Buffer.from(refusal + content.toString()) : content;
  await page.goto('/');
  await expect(notice(page)).toContainText('does not let Parlor store anything');
  await button(page, 'Play Tic-tac-toe').click();
  await clickMoves(page, 'b2');
  await expect(listedMoves(page)).toHaveCount(2);
});

test('the site and the hosted page can both be installed', async ({ page, context, server, files }) => {
  const devtools = await context.newCDPSession(page);
  for (const url of [files.url, `${server.url}/library`]) {
    await page.goto(url);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // A test's browser is a private one.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    const { manifest } = await devtools.send('Page.getAppManifest');
    expect(manifest.startUrl).toBe(new URL('./', url).href);
  }
});

test('the engines search the same nodes as the native build', async ({ page, server }) => {
  await page.goto('/');
  for (const [game, depth] of Object.entries({ othello: 10, renju: 7, cube: 6 })) {
    const data = { game, depth, seed: 1, moves: game === 'renju' ? ['h8', 'i9', 'j7'] : [] };
    const native = await page.request.post(`${server.url}/api/v1/analysis`, { data });
    expect(native.ok()).toBe(true);
    expect(searched(await postToProgram(page, '/api/v1/analysis', data))).toBe(searched(await native.text()));
  }
});
