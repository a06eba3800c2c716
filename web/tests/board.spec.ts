import { button, cell, clickMoves, listedMoves, offered, openRoom } from './support/game';
import { expect, test } from './support/test';

test('a move is drawn before the server answers, and taken off if it is refused', async ({ page }) => {
  await openRoom(page, { game: 'othello' });
  const request = page.waitForRequest('**/actions*');
  let refuse = (): void => undefined;
  const refusal = new Promise<void>((resolve) => (refuse = resolve));
  await page.route('**/actions*', async (route) => {
    await refusal;
    await route.fulfill({ status: 503, json: { error: { code: 'busy', message: 'The server is busy.' } } });
  });

  await clickMoves(page, 'f5');
  await request;
  await expect(cell(page, 'f5')).toHaveAccessibleName('f5, Black, last move');
  await expect(cell(page, 'e5')).toHaveAccessibleName('e5, Black');

  refuse();
  await expect(page.locator('.turn')).toContainText('The server is busy.');
  await expect(cell(page, 'f5')).toHaveAccessibleName('f5, empty, legal move');
  await expect(cell(page, 'e5')).toHaveAccessibleName('e5, White');
});

test('row 1 is at the bottom in Gomoku, on a board of any shape', async ({ page }) => {
  await openRoom(page, { game: 'gomoku:size=26x7' });
  await expect(page.getByRole('row')).toHaveCount(7);
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName('a7, empty');
  await clickMoves(page, 'z1');
  await expect(page.getByRole('gridcell').last()).toHaveAccessibleName('z1, Black, last move');
});

test('every cell of the cube can be pointed at, packed or spread', async ({ page }) => {
  await openRoom(page, { game: 'cube' });
  const covered = () =>
    page.getByRole('gridcell').evaluateAll(
      (cells) =>
        cells.filter((target) => {
          const { x, y, width, height } = target.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, y + height / 2) !== target;
        }).length,
    );
  expect(await covered()).toBe(0);
  await button(page, 'Spread the layers').click();
  await expect(button(page, 'Spread the layers')).toHaveAttribute('aria-pressed', 'true');
  expect(await covered()).toBe(0);
});

test('the cube turns by drag and by keys, and a drag plays nothing', async ({ page }) => {
  await openRoom(page, { game: 'cube' });
  const corner = await offered(page, '000R');
  const home = await corner.boundingBox();

  await corner.hover();
  await page.mouse.down();
  await page.mouse.move(700, 300, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => corner.boundingBox()).not.toEqual(home);
  await expect(page.getByRole('toolbar')).toHaveCount(0);

  await button(page, 'Face the front').click();
  await expect.poll(() => corner.boundingBox()).toEqual(home);
  await corner.press('Shift+ArrowLeft');
  await expect.poll(() => corner.boundingBox()).not.toEqual(home);
});

test('a cell of the cube offers just its legal pushes', async ({ page }) => {
  await openRoom(page, { game: 'cube:neutrals=0', moves: ['000R', '000R', '000R'] });
  await (await offered(page, '000D')).click();
  await expect(page.getByRole('toolbar').getByRole('button')).toHaveText(['D', 'B']);
  await page.keyboard.press('Escape');
  await expect(cell(page, '000D')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('toolbar')).toBeVisible();
  await page.keyboard.press('b');
  await expect(cell(page, '010R')).toHaveAccessibleName(/^0 1 0, Red/);
  await expect(cell(page, '000R')).toHaveAccessibleName(/^0 0 0, White/);
});

test.describe('on a touch screen', () => {
  test.skip(({ browserName }) => browserName === 'firefox', 'the driver cannot tap');
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test('a move waits for a second tap', async ({ page }) => {
    await openRoom(page, { game: 'five' });
    await (await offered(page, 'e5')).tap();
    await expect(page.getByText('Tap again to play e5')).toBeVisible();
    await cell(page, 'f5').tap();
    await expect(page.getByText('Tap again to play f5')).toBeVisible();
    await cell(page, 'f5').tap();
    await expect(listedMoves(page)).toHaveText(['f5']);
  });
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('discs flip, and a computer that answers at once is shown after them', async ({ page }) => {
    await openRoom(page, { game: 'othello', players: [{ spec: 'human' }, { spec: 'dumb' }] });
    await clickMoves(page, 'f5');
    await expect(listedMoves(page)).toHaveText(['f5', 'f4']);
    await expect(page.locator('.flip-in')).toHaveCount(1);
    await expect(cell(page, 'e4')).toHaveAccessibleName('e4, White');
  });
});
