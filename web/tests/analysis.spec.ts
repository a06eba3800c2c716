import { readFileSync } from 'node:fs';
import { announcements, button, cell, clickMoves, heading, listedMoves } from './support/game';
import { drop, expectParameter, paste, transcript, typeMove } from './support/study';
import { expect, expectAccessible, test } from './support/test';

test('variations branch, survive a reload, and are promoted and deleted @site', async ({ page }) => {
  await page.goto('/analysis?game=tictactoe');
  await clickMoves(page, 'b2 b1');
  await expect(cell(page, 'a1')).toHaveAccessibleName(/best move, win in 5 plies/);
  await button(page, 'One move back').click();
  await expect(heading(page, 'draw')).toBeVisible();
  await typeMove(page, '1');
  await expectParameter(page, 'moves', 'b2 b1 (a1)');
  await expect(announcements(page)).toContainText('O plays a1.');

  await page.reload();
  await expect(cell(page, 'a1')).toHaveAccessibleName(/^a1, O/);
  await expect(heading(page, 'draw')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('ArrowUp');
  await expect(cell(page, 'b1')).toHaveAccessibleName(/^b1, O/);
  await page.keyboard.press('ArrowDown');
  await button(page, 'Make this the main line').click();
  await expectParameter(page, 'moves', 'b2 a1 (b1)');
  await page.keyboard.press('Delete');
  await expectParameter(page, 'moves', 'b2 b1');
  await typeMove(page, 'b2');
  await expect(page.locator('.move-field').getByRole('alert')).toContainText('taken');
});

test('typed variations are kept, keys work after a click, and a deletion is undone', async ({ page }) => {
  await page.goto('/analysis?game=othello&moves=F5 D6 (F6 E6) C3');
  await expectParameter(page, 'moves', 'f5 d6 (f6 e6) c3');
  await page.getByLabel('Moves to value').click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowLeft');
  await expectParameter(page, 'at', '2');
  await page.getByRole('switch', { name: 'Engine' }).click();
  await page.keyboard.press('ArrowLeft');
  await expectParameter(page, 'at', '1');

  await page.keyboard.press('Delete');
  await expectParameter(page, 'moves', null);
  await button(page, 'Undo').click();
  await expectParameter(page, 'moves', 'f5 d6 (f6 e6) c3');
  await expect(button(page, 'Undo')).toBeHidden();
});

test('the editor keeps its stones through another rule and a reload, or gives them back', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('/analysis/editor?game=gomoku');
  await clickMoves(page, 'h8');
  await page.getByLabel('Rule', { exact: true }).selectOption('standard');
  await expectParameter(page, 'game', 'gomoku:rule=standard');
  await expect(button(page, 'Analyse')).toBeEnabled();
  await page.getByLabel('Game', { exact: true }).selectOption('othello');
  await expect(cell(page, 'h8')).toHaveAccessibleName(/empty/);
  await button(page, 'Undo').click();
  await expectParameter(page, 'game', 'gomoku:rule=standard');
  await expect(cell(page, 'h8')).toHaveAccessibleName(/Black/);

  const position = page.getByRole('textbox', { name: 'Position' });
  await position.fill('XO X');
  await expectParameter(page, 'position', 'XO X');
  await page.reload();
  await expect(position).toHaveValue('XO X');
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Analyse')).toBeInViewport({ ratio: 1 });
});

test('a search ends when its viewer leaves', async ({ page }) => {
  await page.route('**/api/v1/analysis*', () => undefined);
  const search = page.waitForRequest((request) => request.postData()?.includes('"lines":64') ?? false);
  await page.goto('/analysis');
  const running = await search;
  await page.getByRole('link', { name: 'Library' }).click();
  await expect.poll(() => running.failure()?.errorText).toContain('ABORTED');
});

test('the editor sets up a position, and Back returns to it @site', async ({ page }) => {
  await page.goto('/analysis/editor?game=tictactoe');
  await clickMoves(page, 'a1 b1');
  await page.getByRole('group', { name: 'Piece' }).getByRole('radio', { name: 'O' }).check();
  await clickMoves(page, 'a2 b2');
  await page.getByRole('group', { name: 'To move' }).getByRole('radio', { name: 'O' }).check();
  await expectParameter(page, 'position', 'XX-OO---- O');
  await expectAccessible(page);
  await button(page, 'Analyse').click();
  await expect(cell(page, 'c2')).toHaveAccessibleName(/best move, win in 1 ply/);
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox', { name: 'Position' })).toHaveValue('XX-/OO-/--- O');

  await page.goBack();
  await page.getByRole('textbox', { name: 'Position' }).fill('XO X');
  await expect(page.getByRole('alert')).toContainText('2 cells');
});

test('a pasted game opens, and of several one is chosen', async ({ page }) => {
  await page.goto('/analysis?game=tictactoe');
  await paste(page, 'b2 a1 c3');
  await expect(listedMoves(page)).toHaveCount(3);

  await paste(page, `${transcript('Ana', 'Ben')}Game: tictactoe\nMoves: a1 a1\n\n${transcript('Cy', 'Di')}`);
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('2 games were found.');
  await expect(dialog.getByRole('alert')).toContainText('a1 is taken');
  await expectAccessible(page);
  await dialog.getByRole('link', { name: 'Review' }).last().click();
  await expect(heading(page, 'Move 2, b1 by Di (O), is a blunder.')).toBeVisible();
});

test('what is pasted or dropped on any view opens @site', async ({ page }) => {
  await page.goto('/');
  await paste(page, 'https://example.org/play#f5d6c3');
  await expectParameter(page, 'moves', 'f5 d6 c3');

  await page.goto('/learn');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await drop(page, 'robots.rec', 'R2\nD2\n7,7,0\n8,8,40\n6,7,40\n-1\n');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('could be list or rec; choose one');
  await dialog.getByLabel('Format', { exact: true }).selectOption('rec');
  await dialog.getByRole('link', { name: /R2/ }).click();
  await expectParameter(page, 'moves', 'h8 i9 g8');
});

test('a stored tree shows its comments and labels, and is downloaded whole @site', async ({ page }) => {
  const tree = '(;GM[4]RU[Renju]C[<b>Openings</b>];B[hh]LB[hi:A](;W[ii]TE[1])(;W[hi]C[Direct];B[jj]))';
  await page.goto('/library');
  await button(page, 'Import').click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'tree.sgf', mimeType: 'text/plain', buffer: Buffer.from(tree) });
  await button(page, 'Import 1 game').click();
  await page.getByRole('list', { name: 'Games' }).getByRole('link').first().click();
  await page.getByRole('link', { name: 'Analyse' }).click();
  const comment = page.getByRole('region', { name: 'Comment' });
  await expect(comment).toHaveText('<b>Openings</b>');
  await expect(listedMoves(page)).toHaveText([/h8/, /i9!/, /h9/, /j10/]);
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.board-label')).toHaveText('A');
  await listedMoves(page).nth(2).click();
  await expectParameter(page, 'moves', 'h8 h9 j10');

  await page.reload();
  await expect(comment).toHaveText('Direct');
  await page.keyboard.press('Delete');
  await expect(listedMoves(page)).toHaveCount(2);
  await button(page, 'Undo').click();
  await expect(comment).toHaveText('Direct');
  await button(page, 'Share').click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /^SGF/ }).click();
  expect(readFileSync(await (await download).path(), 'utf8').replaceAll('\n', '')).toContain(
    'C[<b>Openings</b>];B[hh]LB[hi:A](;W[hi]C[Direct];B[jj])(;W[ii]TE[1]))',
  );
});

test('a pasted game takes its names, date and resignation to a download and the review', async ({ page }) => {
  await page.goto('/analysis?game=tictactoe');
  await paste(page, 'Game: tictactoe\nX: Ana\nO: Ben\nDate: 1999\nMoves: b2 b1\nResult: X wins, resignation');
  await expect(listedMoves(page)).toHaveCount(2);
  await button(page, 'One move back').click();
  await button(page, 'Share').click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /^TEXT/ }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(
    'X: Ana\nO: Ben\nDate: 1999\nMoves: b2 b1\nResult: X wins, resignation',
  );
  await button(page, 'Close').click();
  await page.keyboard.press('ArrowRight');

  await button(page, 'Review').click();
  await expect(page.locator('.moment')).toContainText(/Ben \(O\) resign/);
  await expect(page.getByRole('group', { name: 'Played' }).getByRole('button')).toHaveText(['b1']);

  await page.goBack();
  await clickMoves(page, 'a1');
  await expectParameter(page, 'result', null);
});
