import { button, cell, clickMoves, heading, keyMoves, listedMoves, openRoom } from './support/game';
import { expect, expectAccessible, test } from './support/test';

test('the coach shows how a move loses, and leaves the choice', async ({ page }) => {
  await openRoom(page, { game: 'tictactoe' });
  await page.getByText('Coach: warn me').click();
  await clickMoves(page, 'b2 b1');
  await expect(page.getByRole('dialog')).toContainText('After b1, X can win whatever you do.');
  await expect(button(page, 'Think again')).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Think again').click();
  await expect(listedMoves(page)).toHaveText(['b2']);
  await clickMoves(page, 'b1');
  await button(page, 'Play it anyway').click();
  await expect(listedMoves(page)).toHaveText(['b2', 'b1']);
});

test('three losses bring the level below, with the same corners', async ({ page }) => {
  await openRoom(page, {
    game: 'othello:handicap=2',
    players: [{ spec: 'human' }, { spec: 'smart:level=1' }],
  });
  for (const round of [1, 2, 3]) {
    await clickMoves(page, 'f5');
    await expect(listedMoves(page)).toHaveCount(2);
    await button(page, 'Resign').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await button(page, round < 3 ? 'Rematch' : 'Play level 0').click();
  }
  await expect(heading(page, 'Your move.')).toBeVisible();
  await expect(page.getByText('Level 0', { exact: true })).toBeVisible();
  await expect(cell(page, 'h8')).toHaveAccessibleName('h8, Black');
});

test('a turned board keeps its names, and the arrows follow the screen', async ({ page }) => {
  await openRoom(page, { game: 'five:size=7x5' });
  const corner = page.getByRole('gridcell').first();
  await button(page, 'Turn the board').click();
  await expect(corner).toHaveAccessibleName('a5, empty');
  await expect(page.getByRole('row')).toHaveCount(7);
  await keyMoves(page, 'g1');
  await button(page, 'Mirror the board').click();
  await expect(corner).toHaveAccessibleName('a1, empty');
  await clickMoves(page, 'b4');
  await expect(listedMoves(page)).toHaveText(['g1', 'b4']);
});
