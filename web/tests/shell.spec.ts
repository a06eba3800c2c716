import { signUp } from './support/club';
import { button, cell, clickMoves, heading, listedMoves } from './support/game';
import { expect, expectAccessible, test } from './support/test';

test('one click starts a game, and reload, Back and the home page all find it again @site', async ({
  page,
}) => {
  await page.goto('/');
  await button(page, 'Play Othello').click();
  await clickMoves(page, 'f5');
  await expect(listedMoves(page)).toHaveCount(2);
  const address = page.url();
  await page.reload();
  await expect(listedMoves(page)).toHaveCount(2);

  await page.goBack();
  await expect(heading(page, 'Carry on')).toBeVisible();
  await expect(page.locator('.games .thumbnail')).toHaveCount(7);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Othello' }).click();
  await expect(page).toHaveURL(address);

  await page.getByRole('link', { name: 'Parlor' }).click();
  await button(page, 'Put away this game of Othello').click();
  await expect(heading(page, 'Carry on')).toHaveCount(0);
});

test('the set-up explains a bad option, and starts what it was told', async ({ page }) => {
  await page.goto('/new');
  await page.getByRole('radio', { name: 'Tic-tac-toe' }).check();
  await page.getByLabel('In a row to win').fill('4');
  await expect(page.getByRole('alert')).toContainText('“In a row to win” can only be 3');
  await page.getByLabel('Columns').fill('5');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.getByRole('textbox', { name: 'Name' }).fill('Zoë');
  await page.getByRole('combobox', { name: 'Player 2' }).selectOption('Dumb');
  await page.getByRole('radio', { name: 'Second' }).check();
  await page.getByRole('switch', { name: 'Play with a clock' }).check();
  await expectAccessible(page);
  await button(page, 'Start the game').click();

  await expect(page.getByRole('gridcell')).toHaveCount(15);
  await expect(cell(page, 'a1')).toHaveAccessibleName(/last move/);
  await expect(page.locator('.seats [aria-current]')).toContainText('Zoë');
  await expect(page.getByRole('timer')).toHaveCount(2);
});

test('settings take effect at once, and are kept', async ({ page }) => {
  await page.goto('/');
  const root = page.locator('html');
  await button(page, 'Settings').click();
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'High' }).check();
  await page.getByRole('switch', { name: 'Sounds' }).uncheck();
  await page.keyboard.press('Escape');
  await expectAccessible(page);

  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.getByLabel('Language').selectOption('Español');
  await expect(root).toHaveAttribute('lang', 'es');
  await page.reload();
  await expect(root).toHaveAttribute('lang', 'es');
  await expect(root).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await page.locator('header > button').click();
  await expect(page.getByRole('switch').first()).not.toBeChecked();
});

test('a wrong address and an unknown game lead home', async ({ page }) => {
  await page.goto('/no/such/page');
  await expect(heading(page, 'Nothing on this table')).toBeVisible();
  await expectAccessible(page);
  await page.goto('/game/nosuchroom');
  await page.getByRole('link', { name: 'Back to the games' }).click();
  await expect(heading(page, 'Pull up a chair.')).toBeVisible();
});

test('the longest words fit a small phone', async ({ page, visitor }) => {
  const bo = await visitor();
  await signUp(page, 'Ana');
  await signUp(bo, 'Bo');
  const data = { game: 'tictactoe', clock: '3d/move', to: 'Ana' };
  await expect(await bo.request.post('/api/v1/offers', { data })).toBeOK();
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/learn/othello/corner');
  await button(page, 'Settings').click();
  await page.getByLabel('Language').selectOption('Español');
  await page.keyboard.press('Escape');

  await expect(page.locator('.inbox')).toBeVisible();
  const title = heading(page, 'Las esquinas');
  await expect(title).toBeVisible();
  await expect(page.getByRole('link', { name: 'Club' })).toBeInViewport({ ratio: 0.9 });
  expect((await title.boundingBox())?.height).toBeLessThan(60);
});
