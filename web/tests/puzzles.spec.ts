import { announcements, button, cell, clickMoves, heading, keyMoves, listedMoves } from './support/game';
import { expect, expectAccessible, test } from './support/test';

test('a puzzle is failed, tried again and solved, and the progress is kept @site', async ({ page }) => {
  await page.goto('/puzzles');
  await expect(heading(page, 'Tic-tac-toe')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Begin' }).first().click();
  await expect(heading(page, 'Puzzle 1')).toBeVisible();

  await page.locator('.playable:not([aria-label^="a2"])').first().click();
  await expect(heading(page, 'That is not it.')).toBeVisible();
  await expect(announcements(page)).toContainText('That is not it.');
  await expect(listedMoves(page).nth(1)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Try again').click();
  await expect(listedMoves(page)).toHaveCount(0);
  await keyMoves(page, 'a2');
  await expect(page.getByText(/^Solved!/)).toBeVisible();
  await expect(page.getByRole('link', { name: 'Next puzzle' })).toHaveAttribute(
    'href',
    /^#?\/puzzles\/tictactoe\/2$/,
  );

  await page.getByRole('link', { name: 'All puzzles' }).click();
  await expect(page.getByRole('link', { name: /^Puzzle 1: .*, solved$/ })).toBeVisible();
  await expect(page.getByText(/You have solved 1 of/)).toBeVisible();
  await expectAccessible(page);
});

test("one's own puzzle is proved, defended, and hinted in steps @site", async ({ page }) => {
  await page.goto('/puzzles/editor?game=tictactoe&position=XO-/-X-/--O+X');
  await button(page, 'Solve it').click();
  await expect(page.getByRole('alert')).toContainText('no right answer');
  await page.getByRole('combobox', { name: 'Goal' }).selectOption('Win in 2');
  await button(page, 'Solve it').click();
  await expect(heading(page, 'Custom puzzle')).toBeVisible();

  await clickMoves(page, 'a3');
  await expect(heading(page, 'Right. Keep going.')).toBeVisible();
  await page.reload();
  await expect(listedMoves(page)).toHaveCount(2);
  for (const step of [1, 2, 3]) {
    await expect(page.locator('.badge-hint')).toHaveCount(0);
    await button(page, 'Hint').click();
    await expect(page.getByRole('list', { name: 'Hints' }).getByRole('listitem')).toHaveCount(step);
  }
  await expect(page.locator('.badge-hint')).toHaveCount(1);
  await button(page, 'Solution').click();
  await expect(cell(page, 'a3')).toHaveAccessibleName(/winning line/);
});
