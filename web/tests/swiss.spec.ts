import type { APIRequestContext, Page } from '@playwright/test';
import type { LiveEvent, Pairing } from '../src/api';
import { password, signUp } from './support/club';
import { button, clickMoves, heading, listedMoves } from './support/game';
import { expect, expectAccessible, test } from './support/test';

/** The earlier name in the alphabet wins. Ana plays in her page, and the others by the API. */
async function play({ players, room }: Pairing, ana: Page, others: Map<string, APIRequestContext>) {
  const [first = '', second = ''] = players;
  const moves = (first < second ? 'a1 a2 b1 b2 c1' : 'a1 a2 b1 b2 c3 c2').split(' ');
  if (players.includes('Ana')) await expect(ana).toHaveURL(`/game/${room}`);
  for (const [ply, move] of moves.entries()) {
    const other = others.get(ply % 2 === 0 ? first : second);
    if (other) {
      const data = { action: 'move', round: 1, ply, move };
      await expect(async () => {
        await expect(await other.post(`/api/v1/rooms/${room}/actions`, { data })).toBeOK();
      }).toPass({ intervals: [50] });
    } else {
      await expect(listedMoves(ana)).toHaveCount(ply);
      await clickMoves(ana, move);
    }
  }
}

test('five members play a whole online Swiss', async ({ page: host, visitor, playwright, baseURL }) => {
  await host.goto('/club/events');
  await host.getByRole('link', { name: 'New online event' }).click();
  await host.getByLabel('Name of the event').fill('Friday <b>cup</b>');
  await host.getByLabel('Game', { exact: true }).selectOption('tictactoe');
  await host.getByLabel('Rounds').fill('3');
  await host.getByLabel('Seconds between games').fill('0');
  await button(host, 'Make the event').click();
  await expect(host.getByRole('heading', { name: 'Sign-up is open' })).toBeVisible();
  const event = `/api/v1/events/${host.url().split('/').at(-1)}`;

  const ana = await visitor();
  await signUp(ana, 'Ana');
  await button(ana, 'Take part').click();
  await expect(heading(ana, 'Friday <b>cup</b>')).toBeVisible();
  await expect(ana.getByText('You are in.')).toBeVisible();
  const others = new Map<string, APIRequestContext>();
  for (const name of ['Bo', 'Cy', 'Di', 'Ed']) {
    const other = await playwright.request.newContext({ baseURL });
    await expect(await other.post('/api/v1/members', { data: { name, password } })).toBeOK();
    await expect(await other.post(`${event}/entry`)).toBeOK();
    others.set(name, other);
  }
  await button(host, 'Start now').click();

  const sheet = async () => ((await (await host.request.get(`${event}/live`)).json()) as LiveEvent).sheet;
  for (const round of [1, 2, 3]) {
    await expect.poll(async () => (await sheet()).round, { intervals: [100] }).toBe(round);
    const boards = (await sheet()).pairings[0]?.boards ?? [];
    // The other board keeps the round open until Ana has seen her result.
    for (const board of boards.toSorted((a) => (a.players.includes('Ana') ? -1 : 1))) {
      await play(board, ana, others);
      if (!board.players.includes('Ana')) continue;
      await expect(heading(ana, 'You win!')).toBeVisible();
      // After round 2 she stays at her old board, and is fetched from there.
      if (round !== 2) await ana.getByRole('link', { name: 'Back to the event' }).click();
    }
  }

  await expect(heading(ana, 'The event is over.')).toBeVisible();
  await expect(ana.getByText('Your place: 1. Your points: 3.')).toBeVisible();
  await host.getByRole('radio', { name: 'Cross table' }).check();
  // Each line has its number, a name, the points, and for each round the opponent's line, the side and the score.
  await expect(host.getByRole('group', { name: 'Cross table' }).locator('tbody tr')).toHaveText(
    [
      ['1', 'Ana ', '3', '3x 1 2o 1 4x 1'],
      ['2', 'Bo ', '2', '4o 1 1x 0 5o 1'],
      ['3', 'Cy ', '2', '1o 0 5x 1 bye 1'],
      ['4', 'Di ', '1', '2x 0 bye 1 1o 0'],
      ['5', 'Ed ', '1', 'bye 1 3o 0 2x 0'],
    ].map((cells) => cells.join('')),
  );
  await expectAccessible(host);
  await ana.goto('/club/ratings?game=tictactoe');
  await expect(ana.getByRole('row').nth(1)).toContainText('Ana');
});
