import { button, cell } from './support/game';
import { expectParameter, paste, typeMove } from './support/study';
import { expect, expectAccessible, test } from './support/test';

function game(black: string, white: string, year: number, moves: string, result: string): string {
  return `[Date "${year}"]\n[Black "${black}"]\n[White "${white}"]\n[Result "${result}"]\n${moves} ${result}\n\n`;
}

const years = [2020, 2021, 2022, 2023, 2024];
const club = [
  ...years.map((year) => game('Ana', 'Ben', year, '1. f5 d6 2. c3 d3 3. c4 f4', '1-0')),
  ...years.map((year) => game('Ana', 'Ben', year, '1. c4 c3 2. d3 c5 3. f6 e3', '0-1')),
  game('Ana', 'Ben', 2019, '1. f5 f4', '1-0'),
  game('Ben', 'Ana', 2021, '1. f5 f4', '1-0'),
].join('');

test("a player's weak opening leads to the explorer, and on to a game @site", async ({ page }) => {
  await page.goto('/library?player=ana&side=X&since=2020');
  await paste(page, club);
  await button(page, 'Import 12 games').click();
  await expect(page.locator('.page-head')).toContainText('10 games');
  await page.keyboard.press('Escape');
  const weak = page.getByRole('listitem').filter({ hasText: 'Scores badly' });
  await expect(weak).toContainText('5 games: 0 won, 0 drawn, 5 lost');
  await expectAccessible(page);

  await weak.getByRole('link', { name: 'Buffalo' }).click();
  await expect(page.locator('.opening-name')).toHaveText('Opening Buffalo');
  await expect(button(page, 'f4: 5 games; won 0, drawn 0, lost 5')).toBeVisible();
  await button(page, 'Filters: ana · Black / X · from 2020').click();
  await expectAccessible(page);
  await page.getByLabel('Player', { exact: true }).fill('Ben');
  await page.getByLabel("Player's side").selectOption('White / O');
  await button(page, 'Apply').click();
  await expect(button(page, 'f4: 5 games; won 5, drawn 0, lost 0')).toBeVisible();

  await page.getByRole('link', { name: 'List the games' }).click();
  await expect(page.locator('.reached')).toContainText('Buffalo');
  await expect(page.locator('.page-head')).toContainText('5 games');
  await page.getByRole('link', { name: 'Ana – Ben' }).first().click();
  await expectParameter(page, 'ply', '5');
  await expect(cell(page, 'e3')).toHaveAccessibleName(/empty/);
});

test('the analysis board names an opening as it is reached', async ({ page }) => {
  await page.goto('/analysis?game=renju&moves=h8+g8');
  await typeMove(page, 'g7');
  await expect(page.locator('.opening-name')).toHaveText('Opening Kagetsu');
});
