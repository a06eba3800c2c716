import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, listedMoves } from './support/game';
import { drop } from './support/study';
import { expect, expectAccessible, test } from './support/test';

async function download(page: Page, format: string): Promise<Buffer> {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: new RegExp(`^${format}`) }).click();
  return readFileSync(await (await saving).path());
}

test('a position is previewed with its labels, and downloaded as SVG and PNG @site', async ({ page }) => {
  await page.goto('/analysis?game=tictactoe');
  await expect(button(page, 'Share')).toBeVisible();
  await drop(page, 'game.sgf', '(;GM[4]RU[Renju]PB[中村];B[hh];W[ii]LB[hi:Q];B[jj]LB[aa:Z])');
  await expect(listedMoves(page)).toHaveCount(3);
  await listedMoves(page).nth(1).click();
  await button(page, 'Share').click();
  await expect(page.getByRole('img', { name: 'A preview of the diagram' })).toHaveJSProperty(
    'naturalWidth',
    600,
  );
  await page.getByRole('radio', { name: 'Transcript' }).check();
  await expectAccessible(page);

  const svg = (await download(page, 'SVG')).toString();
  expect(svg.match(/>(Q|Z|中村)</g)).toEqual(['>Q<', '>中村<']);
  expect(svg).not.toContain('Gradient');
  const png = await download(page, 'PNG');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1200]);
  // An empty canvas of this size takes less.
  expect(png.length).toBeGreaterThan(40_000);
});
