import { execFile } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, expectAccessible, expectNoViolations, test } from './support/test';

/** Plays the first legal move, but does not start while the file "hold" exists. */
const heldBot = String.raw`while [ -e hold ]; do sleep 0.1; done; read hello; echo '{}'
while read -r turn; do echo "$turn" | sed 's/.*"legal":\[\("[^"]*"\).*/{"move":\1}/'; done`;

test('a class is followed live, and its report plays its games', async ({ page, browser, server }) => {
  const parlor = (...args: string[]) =>
    promisify(execFile)(process.env.PARLOR_BINARY ?? 'parlor', args, {
      cwd: server.home,
      env: { ...process.env, PARLOR_HOME: server.home, PARLOR_DB: '' },
    });
  const wit = '<img src=x onerror=alert(1)>';
  const match = [
    'match',
    'tictactoe',
    '--name=spring',
    '--games=2',
    '--plies=0',
    'minimax',
    `dumb:name=${wit}`,
  ];
  const late = 'engine:cmd=sh bot.sh,name=Ana,timeout=1m';
  writeFileSync(join(server.home, 'bot.sh'), heldBot);
  writeFileSync(join(server.home, 'hold'), '');
  await parlor(...match);

  await page.goto('/library');
  await page.getByRole('link', { name: "Bots' tournaments" }).click();
  await page.getByRole('link', { name: 'spring' }).click();
  const players = page.getByRole('region', { name: 'Standings' }).getByRole('rowheader');
  await expect(players).toHaveText(['minimax', wit]);

  const running = parlor(...match, late, '--report=site', '--lang=en');
  await expect(page.getByText('2 of 6 games played')).toBeVisible();
  rmSync(join(server.home, 'hold'));
  await running;
  await expect(page.getByText('Tic-tac-toe · 6 games')).toBeVisible();
  await expect(page.getByRole('link', { name: /Ana\b/ })).toHaveCount(4);
  await expectAccessible(page);
  await parlor('matches', '--delete=spring');
  await expect(page.getByText('no such tournament')).toBeVisible();

  const report = await (await browser.newContext()).newPage();
  await report.goto(pathToFileURL(join(server.home, 'site', 'index.html')).href);
  await report.getByRole('link', { name: wit }).first().click();
  await expect(report.getByRole('heading', { level: 1 })).toHaveText(wit);
  await report.getByRole('row', { name: 'Ana' }).getByRole('link', { name: 'W', exact: true }).click();
  await expect(report.getByText(`${wit} (X) wins`)).toBeVisible();
  await expect(report.locator('use[href]')).toHaveCount(7);
  await report.keyboard.press('ArrowLeft');
  await expect(report.locator('use[href]')).toHaveCount(6);
  await expect(report.getByText('6. O c2')).toBeVisible();
  await expectNoViolations(report);
  await report.context().close();
});
