import { button, clickMoves, heading } from './support/game';
import { expect, expectAccessible, test } from './support/test';

test('a series is set up, played out and settled by the tie-break @site', async ({ page }) => {
  await page.goto('/new');
  await page.getByRole('radio', { name: 'Tic-tac-toe' }).check();
  await page.getByRole('combobox', { name: 'Player 2' }).selectOption('Person here');
  await page.getByRole('textbox', { name: 'Name' }).first().fill('Ana');
  await page.getByRole('textbox', { name: 'Name' }).last().fill('Ben');
  await page.getByRole('radio', { name: '2', exact: true }).check();
  await button(page, 'Start the series').click();

  await expect(page.locator('.controls button')).toHaveText(['Draw', 'Resign']);
  await clickMoves(page, 'a1 a2 b1 b2 c1');
  await button(page, 'Next game').click();
  await expect(page.locator('.seats [aria-current]')).toContainText('Ben');
  await page.reload();
  await clickMoves(page, 'a1 a2 b1 b2 c3 a3 c1');

  await expect(heading(page, 'Ana wins the series.')).toBeVisible();
  await expect(button(page, 'Rematch')).toBeVisible();
  const scores = page.locator('.scoreboard tbody :is(th, td)');
  await expect(scores).toHaveText(['Ana', '1', '0', '1', '0', 'Ben', '1', '−2', '0', '1']);
  await expectAccessible(page);
});
