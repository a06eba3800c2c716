import { button, heading } from './support/game';
import { expect, expectAccessible, test } from './support/test';

test('a tree is deepened, and its values and analyses survive a reload @site', async ({ page }) => {
  await page.goto('/analysis?game=tictactoe&moves=b2 b1 (a1) a1');
  const mistake = page.getByRole('group', { name: 'Moves' }).getByRole('button', { name: /b1/ });
  await button(page, 'Deepen this tree').click();
  await expect(mistake).toHaveAccessibleDescription('Value: loss in 6 plies');
  await expect(page.locator('.deepen')).toContainText('Every position is analysed.');
  await expect(heading(page, 'loss in 4 plies')).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(mistake).toHaveAccessibleDescription('Value: loss in 6 plies');
  await expect(page.locator('.engine-head')).toContainText('remembered');
});

test('deepening goes on after a reload, and is stopped and resumed', async ({ page }) => {
  await page.goto('/analysis?game=gomoku&moves=h8 h9 i9 g7 (i8 j10) j10 k11');
  await button(page, 'Deepen this tree').click();
  await page.reload();
  await expect(page.locator('.deepen')).toContainText(/Round \d of 3: \d of 9 positions/);
  await button(page, 'Stop').click();
  await button(page, 'Resume').click();
  await expect(page.locator('.deepen').getByRole('progressbar')).toBeVisible();
  await button(page, 'Stop').click();
  await page.reload();
  await expect(button(page, 'Deepen this tree')).toBeVisible();
});
