import type { Page } from '@playwright/test';
import { offered, openRoom } from './support/game';
import { expect, test } from './support/test';

test.use({ contextOptions: { reducedMotion: 'no-preference' }, viewport: { width: 1440, height: 900 } });

test('the first load', async ({ page }) => {
  await page.goto('/');
  await expect(page.locator('.games .thumbnail')).toHaveCount(7);
  await page.waitForLoadState('networkidle');
  const sizes = await page.evaluate(() =>
    performance
      .getEntries()
      .flatMap((entry) => (entry instanceof PerformanceResourceTiming ? [entry.transferSize] : [])),
  );
  const bytes = sizes.reduce((sum, size) => sum + size);
  console.log(`first load: ${(bytes / 1000).toFixed(1)} KB over the wire, in ${sizes.length} requests`);
});

const games = {
  othello: 'f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 f8 f7 g5',
  gomoku: 'h8 h9 i9 g7 j8 i8 j7 j10 k7 h10 i7 h7 k6 l5 g10',
  'gomoku:size=26': 'h8 h9 i9 g7 j8 i8 j7 j10 k7 h10 i7 h7 k6 l5 g10',
  'cube:neutrals=0': '000R 000R 222U 222U 021R 021R 210D 210D 102B',
};

for (const [game, moves] of Object.entries(games)) {
  test(`from click to shown move in ${game}`, async ({ page }) => {
    await openRoom(page, { game });
    const times: number[] = [];
    for (const move of moves.split(' ')) times.push(await timeMove(page, move));
    times.sort((one, other) => one - other);
    const [median, worst] = [times[Math.floor(times.length / 2)], times.at(-1)].map((time) =>
      time?.toFixed(1),
    );
    console.log(
      `click to shown move, ${game}: median ${median ?? ''} ms, worst ${worst ?? ''} ms of ${times.length}`,
    );
  });
}

/** Milliseconds from the click's own time stamp until the first frame that holds the move has been painted. */
async function timeMove(page: Page, move: string): Promise<number> {
  let target = await offered(page, move);
  if (/^\d/.test(move)) {
    await target.click();
    target = page.locator(`[data-move="${move}"]`);
  }
  await target.hover();
  // A person's next move comes after the last one's animation.
  await page.waitForTimeout(600);
  const probe = await page.evaluateHandle(watchNextClick);
  await target.click();
  return probe.evaluate(({ shown }) => shown);
}

function watchNextClick() {
  const pieces = () => document.querySelectorAll('[data-piece]:not([data-piece="-1"])').length;
  const before = pieces();
  const shown = new Promise<number>((resolve) => {
    const awaitFrame = (click: Event) =>
      requestAnimationFrame(() => {
        if (pieces() === before) return awaitFrame(click);
        // A message posted from a frame's callback arrives once that frame is painted.
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now() - click.timeStamp);
        channel.port2.postMessage(null);
      });
    addEventListener('click', awaitFrame, { once: true, capture: true });
  });
  return { shown };
}
