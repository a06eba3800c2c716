import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { clickMoves, listedMoves, openRoom } from './support/game';
import { expect, test } from './support/test';

test('only the browser that Parlor opens sees the library, also after a restart', async ({
  page,
  browser,
  server,
}) => {
  await openRoom(page, { game: 'tictactoe' });
  await clickMoves(page, 'b2 a1');
  await expect(listedMoves(page)).toHaveCount(2);

  const other = await browser.newPage();
  const notice = other.getByText('This browser sees only its own games');
  await other.goto(`${server.url}/library`);
  await expect(notice).toBeVisible();
  expect(await (await other.request.get(`${server.url}/api/v1/export?format=jsonl`)).text()).toBe('');

  const opener = join(server.home, 'open.html');
  await expect.poll(() => existsSync(opener)).toBe(true);
  await other.goto(pathToFileURL(opener).href, { waitUntil: 'commit' });
  await other.waitForURL(`${server.url}/`);
  await server.kill();
  await server.start();
  await other.goto(`${server.url}/library`);
  await expect(other.getByText('1 game', { exact: true }).first()).toBeVisible();
  await expect(notice).toBeHidden();
  await other.close();
});
