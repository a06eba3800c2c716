import { readFileSync } from 'node:fs';
import { button, cell, heading, listedMoves } from './support/game';
import { expectParameter, paste, transcript, typeMove } from './support/study';
import { expect, expectAccessible, test } from './support/test';

const htmlName = '<img src=x onerror=alert(1)>';

test('an imported game is reviewed, and its mistake replayed as a puzzle @site', async ({ page }) => {
  await page.goto('/library');
  await expect(heading(page, 'The shelves are empty.')).toBeVisible();
  await button(page, 'Import').click();
  const file = { name: 'club.txt', mimeType: 'text/plain', buffer: Buffer.from(transcript('Ana', htmlName)) };
  await page.locator('input[type=file]').setInputFiles(file);
  await button(page, 'Import 1 game').click();
  await page.getByRole('link', { name: `Ana – ${htmlName}` }).click();
  await expect(listedMoves(page)).toHaveCount(7);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Review' }).click();
  await expect(heading(page, `Move 2, b1 by ${htmlName} (O), is a blunder.`)).toBeVisible();
  await expect(page.locator('main img')).toHaveCount(0);
  await expect(cell(page, 'b1')).toHaveAccessibleName(/wrong, blunder/);
  await expect(page.getByRole('gridcell', { name: /best move/ })).toHaveCount(1);
  const replay = page.getByRole('link', { name: /replay 1 mistake as a puzzle/ });
  await expect(replay).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('group', { name: 'Better' }).getByRole('button').first().click();
  await expect(cell(page, 'b1')).toHaveAccessibleName('b1, empty');
  await page.getByRole('slider').press('ArrowRight');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /^Move 3, X: win .*\(proved\)/);

  await replay.click();
  await expect(heading(page, 'Mistake 1 of 1')).toBeVisible();
  await typeMove(page, 'a1');
  await expect(heading(page, /Right|Well played/)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuenow', '3');
});

test.describe('in Tokyo', () => {
  test.use({ timezoneId: 'Asia/Tokyo' });

  test('a file is imported in the chosen charset, and found on its local day @site', async ({ page }) => {
    await page.goto('/library?since=2025-03-10&until=2025-03-10');
    await button(page, 'Import').click();
    const buffer = Buffer.from('(;GM[2]PB[\x8e\x52\x93\x63]PW[Bo]DT[2025-03-09T22:00:00Z];B[fe])', 'latin1');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'club.sgf', mimeType: 'text/plain', buffer });
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('not in the expected charset');
    await page.getByLabel('Charset', { exact: true }).selectOption({ label: 'SHIFT_JIS · Japanese' });
    await expect(dialog).toContainText('山田 – Bo');
    await button(page, 'Import 1 game').click();
    await expect(page.getByRole('list', { name: 'Games' })).toContainText(/山田.*Mar 10, 2025/);
  });
});

test('files are shown, settled and stored once, and undone or deleted together', async ({ page }) => {
  const file = (name: string, ...parts: (string | number[])[]) => ({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.concat(parts.map((part) => Buffer.from(part))),
  });
  const header = [20, 26, 1, 1, 1, 0, 0, 0, 0, 0, 0xb9, 7, 8, 0, 0, 0];
  const moves = [56, 64, 33, ...new Array<number>(57).fill(0)];
  const choose = async () => {
    await button(page, 'Import').click();
    await page
      .locator('input[type=file]')
      .setInputFiles([
        file('WTH_1977.wtb', header, [0, 0, 0, 0, 0, 0, 40, 40], moves),
        file('WTH.JOU', header, 'Heiberg'.padEnd(20)),
        file('WTH.TRN', header, 'World'.padEnd(26)),
        file('notes.txt', 'no game here'),
        file('club.sgf', '(;GM[4]SZ[15]PB[Cerf]PW[Bo];B[hh])'),
      ]);
  };
  await page.goto('/library');
  await choose();
  const shown = (name: string) => page.getByRole('listitem', { name });
  await expect(shown('WTH_1977.wtb')).toContainText('Heiberg');
  await expect(shown('notes.txt').getByRole('alert')).toBeVisible();
  await shown('club.sgf').getByLabel('Game', { exact: true }).selectOption('renju');
  await expect(shown('club.sgf')).toContainText('Renju: 1 game');
  await expectAccessible(page);
  await button(page, 'Import 2 games').click();
  const games = page.getByRole('list', { name: 'Games' }).getByRole('link');
  await expect(games).toHaveText(['Heiberg – Heiberg', 'Cerf – Bo']);
  await button(page, 'Undo').click();
  await expect(heading(page, 'The shelves are empty.')).toBeVisible();

  await choose();
  await button(page, 'Import 2 games').click();
  await page.getByRole('textbox', { name: 'Player' }).fill('Cer');
  await expect(games).toHaveText(['Cerf – Bo']);
  await button(page, 'Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('link', { name: 'Show all games' }).click();
  await expect(games).toHaveText(['Heiberg – Heiberg']);
});

test('the library pages, filters, exports, continues and deletes', async ({ page }) => {
  await page.goto('/library');
  const finished = Array.from({ length: 13 }, (_, index) => transcript('Ana', `Guest ${index}`));
  await paste(page, `${finished.join('')}Game: tictactoe\nX: Cy\nO: Di\nMoves: c3\nResult: unfinished`);
  await button(page, 'Import 14 games').click();
  await expect(page.locator('.undo-notice')).toContainText('14 games were added.');
  await button(page, 'Close').click();
  const games = page.getByRole('list', { name: 'Games' }).getByRole('link');
  await expect(games).toHaveCount(12);
  await expect(page.getByText('13 games: 13 won, 0 drawn, 0 lost')).toBeVisible();
  await button(page, 'Older games').click();
  await expect(games).toHaveCount(2);
  await expectAccessible(page);

  await page.getByRole('textbox', { name: 'Player' }).fill('cy');
  await expectParameter(page, 'player', 'cy');
  await page.reload();
  await expect(games).toHaveText(['Cy – Di']);
  await button(page, 'Export').click();
  await page.getByRole('button', { name: /^GGF/ }).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /^TEXT/ }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('Moves: c3');
  await expect(page.getByRole('dialog')).toContainText('The file holds 1 game.');
  await button(page, 'Close').click();

  await games.click();
  await button(page, 'Continue the game').click();
  await expect(page).toHaveURL(/\/game\//);
  await page.goto('/library?player=Ana&page=2');
  await games.click();
  await button(page, 'Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.locator('.page-head')).toContainText('12 games');
  await expect(page).toHaveURL(/\/library\?player=Ana$/);

  await page.goto('/analysis?game=tictactoe');
  await button(page, 'Explorer').click();
  await button(page, 'b2: 12 games; won 12, drawn 0, lost 0').click();
  await expectParameter(page, 'moves', 'b2');
});
