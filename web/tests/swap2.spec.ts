import { announcements, button, clickMoves, heading, keyMoves, listedMoves, openRoom } from './support/game';
import { expect, expectAccessible, test } from './support/test';

test('Swap2 is set up, and played against the computer with the keyboard @site', async ({ page }) => {
  await page.goto('/new');
  await expect(heading(page, 'Othello')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Swap2' })).toHaveCount(0);
  await page.getByRole('radio', { name: 'Five in a Row' }).check();
  await page.getByRole('radio', { name: 'Swap2' }).check();
  await page.getByRole('combobox', { name: 'Player 2' }).selectOption({ value: 'dumb' });
  await button(page, 'Start the game').click();

  await expect(heading(page, 'Set stone 1 of 3, a black one.')).toBeVisible();
  await keyMoves(page, 'e5 e6 c7');
  await expect(announcements(page)).toContainText('takes White');
  await expect(heading(page, 'Your move.')).toBeVisible();
  await page.keyboard.press('u');
  await expect(heading(page, 'Set stone 3 of 3, a black one.')).toBeVisible();
});

test('two browsers add stones and change seats', async ({ page, visitor }) => {
  const players = [
    { spec: 'human', name: 'Ana' },
    { spec: 'human', name: 'Ben', invited: true },
  ];
  await openRoom(page, { game: 'gomoku', players, swap2: true, clock: '30m' });
  const guest = await visitor();
  await guest.goto(page.url());
  await guest.getByLabel('Your name').press('Enter');
  await clickMoves(page, 'h8 h9 j10');

  await expect(heading(guest, 'Choose a side')).toBeVisible();
  await expect(button(page, 'Take Black')).toHaveCount(0);
  await expect(guest.locator('.playable')).toHaveCount(0);
  await expectAccessible(guest);
  await button(guest, 'Add two stones').press('Enter');
  await expect(guest.locator('[role=gridcell]:focus')).toHaveCount(1);
  await clickMoves(guest, 'c3 d4');

  await page.reload();
  await expect(page.locator('.side-choice button')).toContainText(['Take Black', 'Take White']);
  await page.keyboard.press('w');
  await expect(announcements(guest)).toContainText('Ana takes White, and Ben has Black.');
  await expect(page.locator('.seats [aria-current]')).toContainText('AnaWhite');
  await clickMoves(page, 'i9');
  await clickMoves(guest, 'i8');
  await expect(listedMoves(page)).toHaveCount(7);
});

test('Soosyrv-8 is played to its sixth move in two browsers', async ({ page, visitor }) => {
  const players = [
    { spec: 'human', name: 'Ana' },
    { spec: 'human', name: 'Ben', invited: true },
  ];
  await openRoom(page, { game: 'renju', players, opening_rule: 'soosyrv8' });
  const guest = await visitor();
  await guest.goto(page.url());
  await guest.getByLabel('Your name').press('Enter');
  await clickMoves(page, 'h8 h9');
  await expect(page.locator('.legal')).toHaveCount(23);
  await clickMoves(page, 'h10');
  await button(guest, 'Take White').click();
  await clickMoves(guest, 'h7');
  await expect(heading(guest, 'Declare the number of fifth moves')).toBeVisible();
  await guest.keyboard.press('2');
  await button(page, 'Take Black').click();

  await expect(heading(page, 'Offer a fifth move: 1 of 2.')).toBeVisible();
  await page.getByRole('gridcell', { name: /^g9,/ }).click();
  await expect(guest.locator('.offered')).toHaveCount(1);
  await page.getByRole('gridcell', { name: /^i9,/ }).click();
  await expect(page.getByText('i9 is a symmetric copy of g9').first()).toBeVisible();
  await page.getByRole('gridcell', { name: /^j8,/ }).click();
  await expect(guest.locator('.playable')).toHaveCount(2);
  await clickMoves(guest, 'j8 i9');
  await expect(listedMoves(page)).toHaveCount(6);
  await expect(page.locator('.offered')).toHaveCount(0);
});
