import { announcements, button, cell, clickMoves, heading, listedMoves, openRoom } from './support/game';
import { expect, expectAccessible, test } from './support/test';

test('undo, redo, hint, resign and rematch against a computer @site', async ({ page }) => {
  await openRoom(page, { game: 'tictactoe', players: [{ spec: 'human' }, { spec: 'dumb' }] });
  await clickMoves(page, 'a3 b3');
  await expect(listedMoves(page)).toHaveText(['a3', 'a1', 'b3', 'b1']);
  await button(page, 'Undo').click();
  await expect(listedMoves(page)).toHaveText(['a3', 'a1']);
  await button(page, 'Redo').click();
  await expect(listedMoves(page)).toHaveCount(4);

  await button(page, 'Hint').click();
  await expect(cell(page, 'c3')).toHaveAccessibleName('c3, empty, hint');
  await expectAccessible(page);

  await button(page, 'Resign').click();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(page.locator('.result')).toContainText('resigns');
  await expectAccessible(page);

  await button(page, 'Rematch').click();
  await expect(listedMoves(page)).toHaveText(['a1']);
  await expect(heading(page, 'Your move.')).toBeVisible();
});

test('moves can be typed, and a bad one gets its reason', async ({ page }) => {
  await openRoom(page, { game: 'othello' });
  const field = page.getByRole('textbox', { name: 'Type a move' });
  await field.fill('a1');
  await field.press('Enter');
  await expect(page.locator('.move-field')).toContainText('a1 flips nothing');
  await expect(field).toHaveValue('a1');
  await field.fill('5 6');
  await field.press('Enter');
  await expect(announcements(page)).toContainText(
    'Ana (Black) plays f5 and flips 1 disc. Ben (White) to move.',
  );
  await expect(field).toBeFocused();
  await expectAccessible(page);
});

test('earlier positions can be looked at, and offer no move', async ({ page }) => {
  await openRoom(page, { game: 'five', moves: ['e5', 'd4', 'f5'] });
  await listedMoves(page).first().click();
  await expect(cell(page, 'd4')).toHaveAccessibleName('d4, empty');
  await expect(page.locator('.playable')).toHaveCount(0);
  await page.keyboard.press('ArrowRight');
  await expect(cell(page, 'd4')).toHaveAccessibleName('d4, White, last move');
  await page.keyboard.press('End');
  await clickMoves(page, 'g5');
  await expect(listedMoves(page)).toHaveCount(4);
});

test('computers can be paused and stepped @site', async ({ page }) => {
  await openRoom(page, {
    game: 'tictactoe',
    players: [{ spec: 'dumb' }, { spec: 'dumb' }],
    paused: true,
    pace_ms: 20,
  });
  await expect(heading(page, 'Paused.')).toBeVisible();
  await button(page, 'One move').click();
  await expect(listedMoves(page)).toHaveText(['a1']);
  await button(page, 'One move').click();
  await expect(listedMoves(page)).toHaveText(['a1', 'b1']);
  await button(page, 'Resume').click();
  await expect(page.locator('.result')).toContainText('wins with the line');
});

test('a clock that runs out loses the game @site', async ({ page }) => {
  await openRoom(page, { game: 'five', clock: '1s' });
  await expect(page.locator('.result')).toContainText('Ana (Black) has run out of time.');
  await expect(page.getByRole('timer')).toHaveText(['0:00.0', '0:01.0']);
});

test('the cube, its pushes and its rules are accessible', async ({ page }) => {
  await openRoom(page, { game: 'cube:neutrals=0', clock: '30m', moves: ['000R'] });
  await cell(page, '000R').click();
  await expectAccessible(page);
  await button(page, 'Rules and keys').click();
  await expect(page.getByRole('dialog')).toContainText('A full lane cannot be pushed.');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Rules and keys')).toBeFocused();
});
