import type { Page, Route } from '@playwright/test';
import type { Site } from '../src/api';
import { button, cell, clickMoves, heading, host, invited, listedMoves, openRoom, sit } from './support/game';
import { expect, expectAccessible, test } from './support/test';

const connection = (page: Page) => page.locator('.connection');

test('two browsers play through a dropped connection and a restart of the server', async ({
  page,
  visitor,
  server,
}) => {
  await openRoom(page, { game: 'tictactoe', players: [host, invited], clock: '30m' });
  await expectAccessible(page);
  const guest = await sit(await visitor(), await page.getByLabel('Invitation link').inputValue(), 'Ben');
  await clickMoves(page, 'a1');
  await clickMoves(guest, 'a2');
  await expect(listedMoves(page)).toHaveCount(2);

  await guest.context().setOffline(true);
  await expect(connection(guest)).toHaveText('Reconnecting…');
  await clickMoves(page, 'b1');
  await guest.context().setOffline(false);
  await expect(connection(guest)).toHaveText('Connected');
  await clickMoves(guest, 'b2');
  await expect(listedMoves(page)).toHaveCount(4);

  await server.kill();
  await expect(connection(page)).toHaveText('Reconnecting…');
  await expectAccessible(page);
  await server.start();
  await expect(connection(page)).toHaveText('Connected');
  await clickMoves(page, 'c1');
  await expect(heading(page, 'You win!')).toBeVisible();
  await expect(heading(guest, 'Ana wins.')).toBeVisible();
  await expect(listedMoves(guest)).toHaveText(['a1', 'a2', 'b1', 'b2', 'c1']);

  await button(guest, 'Rematch').click();
  await button(page, 'Accept').click();
  await expect(heading(guest, 'Your move.')).toBeVisible();
  await expect(listedMoves(page)).toHaveCount(0);
});

test('a move whose answer is lost is sent again and played once', async ({ page, visitor, browserName }) => {
  test.skip(browserName === 'firefox', 'the driver cannot read the body of a request that it holds back');
  await openRoom(page, { game: 'five', players: [host, invited] });
  const guest = await sit(await visitor(), page.url(), 'Ben');
  await page.route('**/actions*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const repeated = page.waitForResponse('**/actions*');
  await clickMoves(page, 'e5');
  expect((await repeated).ok()).toBe(true);
  await clickMoves(guest, 'd4');
  await expect(listedMoves(page)).toHaveText(['e5', 'd4']);
});

test('a move outlasts a silent server, a proxy that answers for it, and a failing store', async ({
  page,
}) => {
  await openRoom(page, { game: 'five' });
  await page.clock.install();
  const troubles: ((route: Route) => Promise<void>)[] = [
    () => page.clock.fastForward(10_000),
    (route) => route.fulfill({ status: 502, json: { error: 'Bad Gateway' } }),
    (route) => route.fulfill({ status: 500, json: { error: { code: 'failed', message: 'It failed.' } } }),
  ];
  await page.route('**/actions*', (route) => troubles.shift()?.(route) ?? route.continue());
  await clickMoves(page, 'e5 d4');
  await expect(listedMoves(page)).toHaveText(['e5', 'd4']);
  expect(troubles).toEqual([]);
});

test('a takeback needs consent, a spectator only watches, and a name holding HTML is text', async ({
  page,
  visitor,
}) => {
  const name = '<img src=x onerror=alert(1)><b>Ben';
  await page.goto('/');
  await page.getByRole('radio', { name: 'Online' }).check();
  await page.getByLabel('Your name').fill('Ana');
  await button(page, 'Play Five in a Row').click();
  const link = await page.getByLabel('Invitation link').inputValue();
  const guest = await visitor();
  await guest.goto(link);
  await expect(heading(guest, 'You are invited to play.')).toBeVisible();
  await expectAccessible(guest);
  await sit(guest, link, name);
  const spectator = await visitor();
  await spectator.goto(link);
  await expect(page.getByText('1 watching')).toBeVisible();

  // The dice have chosen who starts.
  const hostStarts = (await spectator.locator('.seats [aria-current]').innerText()).includes('Ana');
  const [first, second] = hostStarts ? [page, guest] : [guest, page];
  await clickMoves(first, 'e5');
  await expect(cell(spectator, 'e5')).toHaveAccessibleName(/last move/);
  await expect(spectator.locator('.playable, .controls, .move-field')).toHaveCount(0);
  await expect(button(second, 'Hint')).toHaveCount(0);

  await button(first, 'Ask to take back').click();
  await button(second, 'Decline').click();
  await expect(first.locator('.offer')).toHaveCount(0);
  await expect(listedMoves(first)).toHaveText(['e5']);
  await button(first, 'Ask to take back').click();
  await expect(button(second, 'Accept')).toBeVisible();
  await expectAccessible(second);
  await button(second, 'Accept').click();
  await expect(listedMoves(spectator)).toHaveCount(0);

  for (const viewer of [page, guest, spectator]) {
    await expect(viewer.locator('.seats')).toContainText(name);
    await expect(viewer.locator('main img')).toHaveCount(0);
  }
});

/** Makes up what the server says of sharing, so that a test listens on nothing but loopback. */
async function pretendNetwork(page: Page, reach: Partial<Site>): Promise<void> {
  const site = (await (await page.request.get('/api/v1/site')).json()) as Site;
  await page.route('**/v1/site*', (route) => route.fulfill({ json: { ...site, ...reach } }));
  await page.route('**/v1/share*', (route) =>
    route.fulfill({ json: { ...site, shared: true, origin: 'http://parlor.test:7337' } }),
  );
}

test('without a network, a link says that it works only here', async ({ page }) => {
  const note = page.getByText('This link works only on this computer.');
  await pretendNetwork(page, { can_share: false });
  await openRoom(page, { game: 'five', players: [host, invited] });
  await expect(note).toBeVisible();
  await expect(page.getByRole('switch')).toHaveCount(0);
  await page.goto('/analysis?game=five');
  await button(page, 'Share').click();
  await expect(note).toBeVisible();
});

test('the host is offered to share again once a restart has shut a guest out', async ({ page, server }) => {
  await openRoom(page, { game: 'five', players: [host, invited] });
  await pretendNetwork(page, { can_share: true, sharing_ended: true });
  await server.kill();
  await server.start();
  await expect(page.getByText('A guest cannot get back')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Open to my network again').click();
  await expect(page.getByText('A guest cannot get back')).toHaveCount(0);
  await expect(page.getByLabel('Invitation link')).toHaveValue(/^http:..parlor.test/);
});

test('a server that stands still is noticed, and its error goes once it is back', async ({
  page,
  server,
}) => {
  await openRoom(page, { game: 'five', clock: '30m' });
  await clickMoves(page, 'e5');
  await expect(page.locator('.clock[data-running=true]')).toHaveCount(1);
  await page.route('**/hint*', (route) => route.abort());
  await server.standStill(async () => {
    // An untimed game would wait for 45 seconds, which is longer than this does.
    await expect(page.getByRole('timer')).toHaveText(['–:––', '–:––']);
    await button(page, 'Hint').click();
    await expect(page.locator('.turn')).toContainText('cannot be reached');
  });
  await expect(page.locator('.clock[data-running=true]')).toHaveText(/^\d+:\d\d$/);
  await expect(page.locator('.turn')).not.toContainText('cannot be reached');
});

test('the host opens the server to the network, and the link follows', async ({ page }) => {
  await pretendNetwork(page, { can_share: true });
  await openRoom(page, { game: 'five', players: [host, invited] });
  const code = page.getByRole('img', { name: 'QR code of the link' });
  await expect(code).toHaveCount(0);
  await page.getByRole('switch', { name: 'Open to my network' }).click();
  await expect(code).toBeVisible();
  await expect(page.getByLabel('Invitation link')).toHaveValue(
    `http://parlor.test:7337${new URL(page.url()).pathname}`,
  );
  await button(page, 'Copy the link').click();
  await expect(button(page, 'Link copied')).toBeVisible();
});

test('three people share the cube', async ({ page, visitor }) => {
  await openRoom(page, { game: 'cube:players=3', players: [host, invited, invited] });
  const second = await sit(await visitor(), page.url(), 'Ben');
  await expect(heading(page, 'Waiting for 1 more player.')).toBeVisible();
  const third = await sit(await visitor(), page.url(), 'Cy');
  await clickMoves(page, '000R');
  await clickMoves(second, '000R');
  await clickMoves(third, '000R');
  await expect(cell(page, '200L')).toHaveAccessibleName(/^2 0 0, Red/);
  await expect(heading(page, 'Your move.')).toBeVisible();
});

test('an online series goes on when both are ready', async ({ page, visitor }) => {
  await openRoom(page, { game: 'tictactoe', players: [host, invited], series: 2, clock: '30m' });
  const guest = await sit(await visitor(), page.url(), 'Ben');
  const resign = async () => {
    await button(guest, 'Resign').click();
    await guest.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  };
  await resign();
  await button(page, 'Next game').click();
  await button(guest, 'Accept').click();
  await resign();
  await expect(page.locator('.scoreboard-wins')).toHaveText(['2', '0']);
  await expect(heading(guest, 'Ana wins the series.')).toBeVisible();
});
