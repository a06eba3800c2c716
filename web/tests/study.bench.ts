import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Study } from '../src/api';
import { button, listedMoves } from './support/game';
import { expect, test } from './support/test';

test.use({ viewport: { width: 1440, height: 900 } });

test('a study of 39,884 moves', async ({ page }) => {
  const corpus = process.env.PARLOR_CORPUS;
  test.skip(!corpus, 'PARLOR_CORPUS names no folder');
  const path = join(corpus ?? '', 'gomoku/renlib/all-openings.lib');
  const timed = async (work: () => Promise<unknown>) => {
    const start = performance.now();
    await work();
    await listedMoves(page).first().waitFor();
    return (performance.now() - start).toFixed(0);
  };

  await page.goto('/analysis');
  await button(page, 'Open').click();
  const fromFile = await timed(async () => {
    await page.locator('input[type=file]').setInputFiles(path);
    await page.locator('.found-games a').first().click();
  });
  const created = await page.request.post('/api/v1/studies?encoding=gbk', { data: readFileSync(path) });
  const { id, moves } = (await created.json()) as Study;
  expect(moves).toBe(39_884);
  const stored = await timed(() => page.goto(`/studies/${id}`));

  const times: number[] = [];
  for (let step = 0; step < 9; step++) {
    // A person looks at a position, and the engine begins on it.
    await page.waitForTimeout(400);
    // The main line has five moves.
    times.push(await page.evaluate(timeStep, step < 5 ? 'ArrowRight' : 'ArrowLeft'));
  }
  times.sort((one, other) => one - other);
  console.log(
    `all-openings.lib: open from the file ${fromFile} ms, as a study ${stored} ms; ` +
      `key to shown step: median ${times[4]?.toFixed(1) ?? ''} ms, worst ${times[8]?.toFixed(1) ?? ''} ms of 9`,
  );
});

/** Milliseconds from the key until the first frame that shows the step has been painted. */
function timeStep(key: string): Promise<number> {
  const pieces = () => document.querySelectorAll('[data-piece]:not([data-piece="-1"])').length;
  const [before, start] = [pieces(), performance.now()];
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  return new Promise((resolve) => {
    const awaitFrame = () =>
      requestAnimationFrame(() =>
        pieces() === before ? awaitFrame() : setTimeout(() => resolve(performance.now() - start)),
      );
    awaitFrame();
  });
}
