import type { Analysis } from '../src/api';
import { button } from './support/game';
import { installed, postToProgram, searched } from './support/site';
import { expect, test } from './support/test';

test.use({ target: 'site' });

const median = (values: number[]) => values.toSorted((one, other) => one - other)[values.length >> 1] ?? 0;

test('a return visit to the static site', async ({ page, context, files }) => {
  await page.goto('/');
  await button(page, 'Play Othello').click();
  await page.locator('.playable').first().waitFor();
  await installed(page);
  const game = page.url();
  await page.close();
  files.stop();

  const times: number[] = [];
  for (let visit = 0; visit < 7; visit++) {
    const next = await context.newPage();
    await next.goto(game, { waitUntil: 'commit' });
    const ready = await next.waitForFunction(() => document.querySelector('.playable') && performance.now());
    times.push(Number(await ready.jsonValue()));
    await next.close();
  }
  const [usual, worst] = [median(times), Math.max(...times)].map(Math.round);
  console.log(`return visit, until a move is offered: median ${usual ?? 0} ms, worst ${worst ?? 0} ms of 7`);
  expect(usual).toBeLessThan(1000);
});

const searches = [
  { game: 'othello', moves: 'f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 f8 f7 g5 h6 h4 g4', nodes: 5_000_000 },
  { game: 'gomoku', moves: 'h8 h9 i9 g7', nodes: 300_000 },
  { game: 'renju', moves: 'h8 i9 h9 h10', nodes: 300_000 },
  { game: 'cube:players=3', moves: '000R', nodes: 3_000_000 },
];

for (const { game, moves, nodes } of searches) {
  test(`the static site's engine in ${game}`, async ({ page, server }) => {
    await page.goto('/');
    await installed(page);
    const data = { game, moves: moves.split(' '), nodes, lines: 1, seed: 1 };
    const time = async (search: () => Promise<string>) => {
      const began = performance.now();
      const last = JSON.parse(
        searched(await search())
          .trim()
          .split('\n')
          .at(-1) ?? '',
      ) as Analysis;
      return { last, millis: performance.now() - began };
    };
    const natives: number[] = [];
    const sites: number[] = [];
    let count = 0;
    for (let round = 0; round < 3; round++) {
      const native = await time(async () =>
        (await page.request.post(`${server.url}/api/v1/analysis`, { data })).text(),
      );
      const site = await time(() => postToProgram(page, '/api/v1/analysis', data));
      expect(site.last).toEqual(native.last);
      count = site.last.nodes;
      natives.push(native.millis);
      sites.push(site.millis);
    }
    const [native, site] = [median(natives), median(sites)];
    console.log(
      `${game}: the same ${count} nodes in ${Math.round(site)} ms, native ${Math.round(native)} ms: ${Math.round((100 * native) / site)}% of its speed`,
    );
  });
}
