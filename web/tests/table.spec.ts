import type { Locator, Page } from '@playwright/test';
import type { Frame } from '../src/api';
import { button, cell, clickMoves, heading, host, invited, listedMoves, openRoom, sit } from './support/game';
import { typeMove } from './support/study';
import { expect, test } from './support/test';

test.use({ viewport: { width: 360, height: 640 } });

async function expectInSight(page: Page, target: Locator): Promise<void> {
  await target.waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(target).toBeInViewport({ ratio: 1 });
}

const confirm = (page: Page, name: string) => page.getByRole('dialog').getByRole('button', { name }).click();

/** Two clicks on one spot, with time between them for the screen to change. */
async function doubleClick(page: Page, target: Locator, changed: Locator): Promise<void> {
  await target.click();
  await changed.waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test('offers and their answers are in sight on a phone, and a game can be called off or drawn', async ({
  page,
  visitor,
}) => {
  await openRoom(page, { game: 'five', players: [host, invited], clock: '30m' });
  const guest = await sit(await visitor(), page.url(), 'Ben');
  await expect(page.getByText('The clocks start once everyone has moved.')).toBeVisible();
  await button(guest, 'Call off').click();
  await expect(heading(page, 'Called off.')).toBeVisible();

  await button(page, 'Rematch').click();
  await button(guest, 'Decline').click();
  await expectInSight(page, page.locator('.prompts').getByText('Ben (White) declines.'));
  await button(guest, 'Rematch').click();
  await expectInSight(page, button(page, 'Decline'));
  await button(page, 'Accept').click();

  await clickMoves(page, 'e5');
  await clickMoves(guest, 'd4');
  await button(guest, 'Ask to take back').click();
  await expectInSight(page, button(page, 'Accept'));
  await expect(button(page, 'Ask to take back')).toHaveCount(0);
  await button(guest, 'Withdraw').click();
  await button(guest, 'Offer a draw').click();
  await page.getByRole('group', { name: 'offers a draw' }).getByText('Accept').click();
  await expect(heading(guest, 'A draw.')).toBeVisible();
});

test('an opponent who is away can be claimed against', async ({ page, visitor }) => {
  // The frames are changed, to spare the test two minutes. The server therefore refuses the claim.
  await page.routeWebSocket(/rooms/, (socket) =>
    socket.connectToServer().onMessage((message) => {
      const { room } = JSON.parse(String(message)) as Frame;
      room?.can.push('claim');
      for (const seat of room?.seats ?? []) seat.away = !seat.mine;
      socket.send(JSON.stringify({ room }));
    }),
  );
  await openRoom(page, { game: 'five', players: [host, invited] });
  await sit(await visitor(), page.url(), 'Ben');
  await expectInSight(page, page.locator('.prompts').getByText('Ben has been away for two minutes.'));
  const sent = page.waitForRequest('**/actions*');
  await button(page, 'Claim a draw').click();
  expect((await sent).postDataJSON()).toMatchObject({ action: 'claim', choice: 'draw' });
});

test('a seat is given up or freed, and a series is ended', async ({ page, visitor }) => {
  await openRoom(page, { game: 'cube:players=3', players: [host, invited, invited] });
  const guest = await sit(await visitor(), page.url(), 'Ben');
  await button(guest, 'Leave the table').click();
  await button(guest, 'Take a seat').click();
  await button(page, 'Free the seat of Ben').click();
  await expect(heading(guest, 'You are invited to play.')).toBeVisible();

  await openRoom(page, { game: 'othello', players: [host, invited], series: 10, clock: '30m' });
  await sit(guest, page.url(), 'Ben');
  await button(guest, 'Resign').click();
  await confirm(guest, 'Resign');
  await page.getByText('With equal wins the tie-break decides').scrollIntoViewIfNeeded();
  await expect(page.getByRole('cell', { name: '+64' })).toBeInViewport({ ratio: 1 });
  await button(page, 'End the series').click();
  await confirm(page, 'End the series');
  await expect(heading(guest, 'The series was ended.')).toBeVisible();
});

test('a series that is put away can be brought back until the home page is left', async ({ page }) => {
  await openRoom(page, { game: 'tictactoe', series: 4, clock: '30m' });
  await clickMoves(page, 'a1');
  await button(page, 'Resign').click();
  await expect(page.getByRole('dialog')).toContainText('Ben (O) resigns');
  await confirm(page, 'Resign');
  await button(page, 'Next game').waitFor();
  await page.goto('/');
  const card = page.locator('.unfinished li');
  const close = card.getByRole('button', { name: 'Put away' });
  await expect(card).toContainText('Series: game 2 of 4The next game is waiting.');
  await doubleClick(page, close, button(page, 'Undo'));
  await button(page, 'Undo').click();
  await expect(card).toHaveCount(1);
  await page.reload();
  await close.click();
  await page.reload();
  await expect(heading(page, 'Choose a game')).toBeVisible();
  await expect(card).toHaveCount(0);
});

test('the second click of a double click plays no move on the next screen', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('radio', { name: 'In person' }).check();
  await page.locator('.games').evaluate((games) => scrollBy(0, games.getBoundingClientRect().top - 100));
  await doubleClick(page, button(page, 'Play Five in a Row'), page.locator('.playable').first());
  await typeMove(page, 'ｆ５');
  await expect(listedMoves(page)).toHaveText(['f5']);
});

test("one's own forced pass stays to be read, with both moves marked", async ({ page }) => {
  const position = 'OX------/XOX-X---/OX-----X/--------/--------/--------/--------/-------- X';
  await openRoom(page, { game: 'othello', position, players: [host, { spec: 'dumb' }], clock: '30m' });
  await clickMoves(page, 'a4');
  await expect(page.locator('.turn')).toContainText(/plays c1.*has no move and passes.*plays d2/);
  await expect(page.locator('.last')).toHaveCount(2);
});

test('an error goes with its cause, and a dropped move is told of', async ({ page, visitor }) => {
  await openRoom(page, { game: 'five', players: [host, invited] });
  const guest = await sit(await visitor(), page.url(), 'Ben');
  await typeMove(guest, 'd4');
  await expect(guest.locator('.move-field')).toContainText("not that player's turn");
  await clickMoves(page, 'e5');
  await expect(guest.locator('.move-field')).toHaveText('');

  await guest.route('**/actions*', async (route) => {
    await button(page, 'Call off').click();
    await heading(guest, 'Called off.').waitFor();
    await route.continue();
  });
  await clickMoves(guest, 'd4');
  await expect(guest.getByText('Your move d4 was not played.')).toBeVisible();
});

test('looking back outlasts a pause and the end of the game', async ({ page }) => {
  const players = [{ spec: 'dumb' }, { spec: 'dumb' }];
  await openRoom(page, { game: 'tictactoe', players, moves: ['a1', 'b1'], paused: true, pace_ms: 20 });
  await listedMoves(page).first().click();
  await button(page, 'Resume').click();
  await expect(page.locator('.result h2')).toHaveText('Looking back.');
  await expect(cell(page, 'b1')).toHaveAccessibleName('b1, empty');
});

test("the cube's caption keeps clear of its arrows, and its centre explains itself", async ({ page }) => {
  await openRoom(page, { game: 'cube:neutrals=0' });
  for (const target of await page.locator('.playable').all()) {
    await target.dispatchEvent('click');
    const covered = await page.locator('.cube-caption').evaluate((caption) => {
      const text = new Range();
      text.selectNodeContents(caption);
      const { left, right, top, bottom } = text.getBoundingClientRect();
      const arrows = [...document.querySelectorAll('.push')].map((arrow) => arrow.getBoundingClientRect());
      return arrows.map(
        (box) => box.left < right && box.right > left && box.top < bottom && box.bottom > top,
      );
    });
    expect(new Set(covered)).toEqual(new Set([false]));
  }
  await cell(page, '111').dispatchEvent('click');
  await expect(page.getByText('Only a push reaches the centre.')).toBeVisible();
});

test("Swap2's choices are in sight, and a long name stays on one line", async ({ page }) => {
  const name = 'Wolfeschlegelsteinhausenbergerdorff';
  await openRoom(page, {
    game: 'gomoku',
    players: [{ spec: 'human', name }, host],
    swap2: true,
    clock: '30m',
  });
  await clickMoves(page, 'h8 h9 j9');
  await expectInSight(page, button(page, 'Add two stones'));
  await button(page, 'Resign').press('Enter');
  await confirm(page, 'Resign');
  const winner = page.locator('.result h2').getByText(name);
  expect(await winner.evaluate((word) => word.getClientRects().length)).toBe(1);
});
