import { button, clickMoves, heading, keyMoves, listedMoves, openRoom } from './support/game';
import { expect, expectAccessible, test } from './support/test';

test('a game is reviewed from the page of training, and its mistake is solved @site', async ({ page }) => {
  await openRoom(page, { game: 'tictactoe' });
  // Ana misses a win with her third move.
  await clickMoves(page, 'a1 a2 b1 b2 c3 c2');
  await expect(page.getByRole('link', { name: 'Review' })).toBeVisible();
  await page.getByRole('link', { name: 'Puzzles' }).click();
  await page.getByRole('link', { name: 'Training' }).click();
  await button(page, 'Review this game').click();
  await expect(heading(page, 'Not yet reviewed')).toBeHidden();
  await expectAccessible(page);
  await button(page, 'Ana').click();
  await expect(heading(page, 'Missing a forced win')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Middle game: from 100.0 to 100.0' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Begin' }).click();
  await expect(page.getByText(/you played c3 here/)).toBeVisible();
  await clickMoves(page, 'c1');
  await page.getByRole('link', { name: 'See it in the game' }).click();
  await expect(page.getByRole('combobox', { name: /^Your side/ })).toHaveValue('1');
  await page.getByRole('link', { name: 'Training' }).click();
  await expect(page.getByRole('link', { name: 'Puzzle 1: Win in 1, solved' })).toBeVisible();
});

test('a study is drilled, and the move that was missed comes back @site', async ({ page }) => {
  await page.goto('/analysis?game=othello&moves=f5+d6+c3');
  await button(page, 'Save as a study').click();
  await page.getByRole('link', { name: 'Drill' }).click();
  await page.getByRole('link', { name: 'Drill as Black' }).press('Enter');
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
  await keyMoves(page, 'f5 c5');
  await expect(page.getByText(/^The study plays c3 here/)).toBeVisible();
  await expectAccessible(page);
  await clickMoves(page, 'c3');
  await expect(button(page, 'Next line')).toBeVisible();

  await page.goto('/training');
  await expect(page.getByText('Due: 1')).toBeVisible();
  await page.getByRole('link', { name: /^Othello/ }).click();
  await expect(listedMoves(page)).toHaveCount(2);
  await clickMoves(page, 'c3');
  await expect(heading(page, 'Nothing more is due.')).toBeVisible();
});
