import { signUp } from './support/club';
import { button, clickMoves, heading } from './support/game';
import { expect, expectAccessible, test } from './support/test';

test('two members meet in the lobby, are told of their turn, and get ratings', async ({ page, visitor }) => {
  const bo = await visitor();
  await signUp(page, 'Ana');
  await signUp(bo, 'Bo');
  await button(bo, 'Challenge Ana').click();
  const form = bo.getByRole('dialog');
  await form.getByLabel('Game', { exact: true }).selectOption('tictactoe');
  await form.getByLabel('Days a move').check();
  await form.getByLabel('I do').check();
  await button(bo, 'Send the challenge').click();
  await expect(bo.getByText('Waiting for Ana')).toBeVisible();

  await expect(page.getByText('3 days a move · Rated · Bo starts')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Accept').click();
  await clickMoves(bo, 'b2');
  await clickMoves(page, 'a1');
  await expect(button(page, 'Resign')).toBeVisible();
  await expect(button(page, 'Ask to take back')).toHaveCount(0);

  await page.getByRole('link', { name: 'Puzzles' }).click();
  await clickMoves(bo, 'b1');
  await expect(page).toHaveTitle(/^\(1\) /);
  await button(page, 'Your turn (1)').click();
  await page.getByRole('dialog').getByRole('link', { name: 'Your turn' }).click();
  await clickMoves(page, 'c1');
  await clickMoves(bo, 'b3');
  await expect(heading(page, 'Bo wins.')).toBeVisible();
  await expect(page.getByText('1338? (−162)')).toBeVisible();

  await page.goto('/club/ratings?game=tictactoe');
  await page.getByRole('row', { name: '1 Bo 1662?' }).getByRole('link').click();
  await expect(page.getByRole('img', { name: 'The rating went from 1500 to 1662.' })).toBeVisible();

  await page.goto('/club');
  await page.getByLabel('Game', { exact: true }).selectOption('tictactoe');
  await button(page, '5m+3s').click();
  await bo.goto('/club');
  await button(bo, '5m+3s').click();
  await expect(page.getByRole('timer', { name: 'Clock: Bo' })).toHaveText('5:00');
});
