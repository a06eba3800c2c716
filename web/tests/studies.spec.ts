import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { signUp } from './support/club';
import { button, cell, clickMoves, heading, listedMoves } from './support/game';
import { addressOf, expect, expectAccessible, isStatic, test } from './support/test';

const comment = (page: Page) => page.getByRole('textbox', { name: 'Comment' });
const saved = (page: Page) => expect(page.locator('.board-page-head')).toContainText('· Saved');

async function saveAsStudy(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await button(page, 'Save as a study').click();
  await saved(page);
}

async function download(page: Page, name: RegExp): Promise<string> {
  const file = page.waitForEvent('download');
  await page.getByRole('button', { name }).click();
  return readFileSync(await (await file).path(), 'utf8');
}

test('a study keeps its lines and notes, and each change can be undone @site', async ({ page }) => {
  await saveAsStudy(page, '/analysis?game=tictactoe&moves=b2 a1');
  await page.keyboard.press('ArrowLeft');
  await clickMoves(page, 'c3');
  await expect(page.getByRole('region', { name: 'Transpositions' })).toContainText(/mirrored copy.*b2 a1/);
  await comment(page).pressSequentially('A <corner>');
  await button(page, '! Good move').click();
  await button(page, 'A Letters').click();
  await cell(page, 'a1').click();
  await page.keyboard.press('Escape');
  await button(page, 'Make this the main line').click();
  await page.keyboard.press('Delete');
  await expect(listedMoves(page)).toHaveText([/b2/, /a1/]);
  await saved(page);
  await page.keyboard.press('Control+z');
  await expect(listedMoves(page)).toHaveText([/b2/, /c3!/, /a1/]);
  await button(page, 'Undo the last change').click();
  await expect(listedMoves(page)).toHaveText([/b2/, /a1/, /c3!/]);
  await button(page, 'Redo the change').click();
  await expect(listedMoves(page)).toHaveText([/b2/, /c3!/, /a1/]);
  await saved(page);

  await page.reload();
  await expect(comment(page)).toHaveValue('A <corner>');
  await expect(page.locator('.board-label')).toHaveText('A');
  await expectAccessible(page);
  await button(page, 'Share').click();
  expect(await download(page, /^SGF/)).toMatch(/\(;W\[cc\]C\[A <corner>\]TE\[1\]LB\[aa:A\]\)\s*\(;W\[aa\]\)/);
});

test('two tabs that edit one study lose nothing @site', async ({ page, context }) => {
  await saveAsStudy(page, '/analysis?game=tictactoe&moves=b2 a1');
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(comment(other)).toBeVisible();
  await comment(other).fill('From the second tab');
  await clickMoves(other, 'c3');
  await expect(listedMoves(other)).toHaveCount(3);
  await saved(other);

  await comment(page).fill('From the first tab');
  await expect(comment(page)).toHaveValue('From the second tab\n\nFrom the first tab');
  await expect(listedMoves(page)).toHaveText([/b2/, /a1/, /c3/]);
  await button(page, 'Undo the last change').click();
  await expect(comment(page)).toHaveValue('From the second tab');
});

test('a change waits for a server that is away', async ({ page }) => {
  await saveAsStudy(page, '/analysis?game=tictactoe&moves=b2');
  await page.route('**/edits*', (route) => route.abort());
  await comment(page).fill('Kept');
  await expect(page.getByRole('alert').filter({ hasText: 'not saved yet' })).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('link', { name: 'Studies' }).first().click();
  await page.getByRole('link', { name: 'Tic-tac-toe study' }).click();
  await listedMoves(page).click();
  await expect(comment(page)).toHaveValue('Kept');
});

test('a review becomes a study, which is renamed, deleted and brought back @site', async ({ page }) => {
  await saveAsStudy(page, '/review?game=tictactoe&moves=b2 b1 a1 c3 a3 c1 a2&name=Ana&name=Ben');
  await expect(comment(page)).toHaveValue(/b1 by Ben \(O\), is a blunder/);
  await page.getByRole('link', { name: 'Studies' }).click();
  await button(page, 'Rename Ana – Ben').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('The edge');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Delete The edge')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Delete The edge').click();
  await expect(heading(page, 'No studies yet')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByRole('link', { name: 'The edge' })).toBeVisible();
  if (isStatic(page)) expect(await download(page, /Save the library/)).toContain('"study":"The edge"');
});

test('a member shares a study, and its reader saves a copy', async ({ visitor }) => {
  const [ana, reader] = [await visitor(), await visitor()];
  await signUp(ana, 'Ana');
  await saveAsStudy(ana, '/analysis?game=tictactoe&moves=b2');
  await comment(ana).fill('The centre');
  await saved(ana);
  await button(ana, 'Share').click();
  await ana.getByRole('switch', { name: /Anyone with the link/ }).click();
  await reader.goto(await ana.getByRole('textbox', { name: 'Link' }).inputValue());
  await listedMoves(reader).click();
  await expect(reader.getByRole('region', { name: 'Comment' })).toHaveText('The centre');
  await clickMoves(reader, 'a1');
  await expect(listedMoves(reader)).toHaveCount(2);
  await button(reader, 'Save a copy').click();
  await saved(reader);
  await expect(listedMoves(reader)).toHaveText([/b2/, /a1/]);
  expect(addressOf(reader).pathname).not.toBe(addressOf(ana).pathname);
});
