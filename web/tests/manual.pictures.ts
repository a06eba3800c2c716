// Takes the pictures in docs/images. "npm run pictures" runs it; it needs tmux, and img2webp from libwebp.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { heading, offered, openRoom } from './support/game';
import { Terminal } from './support/terminal';
import { expect, test } from './support/test';

const othello = 'f5 f6 d3 e3 f2 f4 f3 c3 c5 c4 b3 e2 g4 a3 e1 h3 e6 g3 h5 g5 c2 b4'.split(' ');
const gomoku = 'h8 i9 i7 g9 j8 h6 j7 j9 k9 k7 k10 k8 i10 j10'.split(' ');
const againstComputer = [{ spec: 'human', name: 'Ana' }, { spec: 'smart:level=4' }];

interface Frame {
  png: Buffer;
  milliseconds: number;
}

function save(name: string, frames: Frame[], coding = ['-lossy', '-q', '72']): void {
  const inputs = frames.flatMap(({ png, milliseconds }, index) => {
    const file = test.info().outputPath(`${name}-${index}.png`);
    writeFileSync(file, png);
    return ['-d', String(milliseconds), file];
  });
  const output = join(import.meta.dirname, '../../docs/images', `${name}.webp`);
  execFileSync('img2webp', ['-min_size', ...coding, ...inputs, '-o', output], { stdio: 'pipe' });
}

const still = (png: Buffer) => [{ png, milliseconds: 1 }];

/** Waits until the engine has valued the board, and gives it a while to look deeper. */
async function analysed(page: Page): Promise<void> {
  await expect(page.getByRole('gridcell', { name: /best move/ }).first()).toBeVisible();
  await page.waitForTimeout(3000);
}

test('home', async ({ page }) => {
  await page.goto('/');
  await expect(page.locator('.game-custom')).toBeVisible();
  await expect(page.locator('.game-picture:empty')).toHaveCount(0);
  save('home', still(await page.screenshot()));
});

test('othello', async ({ page }) => {
  await openRoom(page, { game: 'othello', moves: othello, players: againstComputer, clock: '5m+3s' });
  await (await offered(page, 'f7')).hover();
  save('othello', still(await page.screenshot()));
});

test('analysis', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`/analysis?game=gomoku&moves=${gomoku.join(' ')}`);
  await analysed(page);
  save('analysis', still(await page.screenshot()));
});

test('phones', async ({ page, browser }) => {
  await page.setViewportSize({ width: 410, height: 760 });
  const screens: Buffer[] = [];
  await page.emulateMedia({ colorScheme: 'dark' });
  await openRoom(page, { game: 'gomoku', moves: gomoku, players: againstComputer });
  screens.push(await page.screenshot());
  await page.emulateMedia({ colorScheme: 'light' });
  for (const path of ['/learn/othello/corner', '/puzzles/cube/150']) {
    await page.goto(path);
    await expect(page.getByRole('grid').first()).toBeVisible();
    screens.push(await page.screenshot());
  }
  const sheet = await browser.newPage({ viewport: { width: 1310, height: 800 } });
  await sheet.setContent(
    `<style>body { display: flex; gap: 20px; margin: 20px; background: #8a8780 } img { border-radius: 18px }</style>` +
      screens.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`).join(''),
  );
  save('phones', still(await sheet.screenshot()));
  await sheet.close();
});

test('terminal', async ({ browser, server }) => {
  const players = ['human:name=Ana', 'smart:level=4'];
  const start = ['--moves', othello.slice(0, 10).join(' '), '--clock', '5m+3s'];
  const terminal = new Terminal(server.home, ['play', 'othello', ...players, ...start]);
  const sheet = await browser.newPage();
  try {
    await expect.poll(() => terminal.text()).toContain('to move');
    terminal.press('v', 't');
    await expect.poll(() => terminal.text()).toMatch(/\(estimated\)[^]*Play [a-h]\d/);
    await terminal.drawOn(sheet);
  } finally {
    terminal.close();
  }
  save('terminal', still(await sheet.locator('main').screenshot()), ['-lossless']);
  await sheet.close();
});

// The page's clock is stepped by hand, so that the motion is smooth however slow the machine is.
test('cube', async ({ page }) => {
  const step = 60;
  const frames: Frame[] = [];
  const film = async (steps: number, pause: number) => {
    for (let left = steps; left > 0; left--) {
      await page.clock.runFor(step);
      const png = await page.screenshot({ animations: 'disabled' });
      frames.push({ png, milliseconds: left > 1 ? step : pause });
    }
  };
  await page.setViewportSize({ width: 1120, height: 620 });
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await openRoom(page, {
    game: 'cube',
    position: '--BBB---B/-----BB--/B-B---B-- R',
    moves: ['101B', '000D'],
  });
  await offered(page, '000B');
  await page.clock.pauseAt(Date.now() + 1000);
  await film(1, 900);
  for (const move of ['000B', '000D', '001R']) {
    const arrow = page.locator(`[data-move="${move}"]`);
    await (await offered(page, move)).click();
    await page.clock.runFor(step);
    await arrow.hover();
    await film(3, 800);
    const answered = page.waitForResponse(/actions$/);
    await arrow.click();
    await answered;
    await page.mouse.move(0, 0);
    await film(6, 900);
  }
  await expect(heading(page, 'Ana wins.')).toBeVisible();
  await film(1, 2000);
  save('cube', frames);
});
