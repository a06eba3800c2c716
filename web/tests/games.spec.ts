import {
  announcements,
  cell,
  clickMoves,
  heading,
  keyMoves,
  listedMoves,
  openRoom,
  twoPeople,
} from './support/game';
import { expect, test } from './support/test';

const fiveInARow = 'c5 c4 d5 d4 e5 e4 f5 f4 g5';
const fiveWon = 'Ana (Black) wins with the line c5, d5, e5, f5, g5.';

const games = [
  {
    game: 'tictactoe',
    moves: 'b2 a1 c1 a3 a2 c2 b1 b3 c3',
    result: 'The game is a draw: the board is full.',
    line: 0,
  },
  { game: 'five', moves: fiveInARow, result: fiveWon, line: 5 },
  { game: 'gomoku', moves: fiveInARow, result: fiveWon, line: 5 },
  { game: 'renju', moves: fiveInARow, result: fiveWon, line: 5 },
  { game: 'reversi', moves: 'f3 c3 f5 f4 b2 c6 b7 f2 f1', result: 'Ana (Black) wins 13-0.', line: 0 },
  { game: 'othello', moves: 'e6 f4 e3 f6 g5 d6 e7 f5 c5', result: 'Ana (Black) wins 13-0.', line: 0 },
  {
    game: 'cube:neutrals=0',
    moves: '000R 222U 000R 202U 210D 122U 210L 022U',
    result: 'Ben (White) wins with the line 0 2 2, 1 2 2, 2 2 2.',
    line: 3,
  },
  {
    game: 'cube:players=3',
    players: [...twoPeople, { spec: 'human', name: 'Cy' }],
    moves: '000R 001R 002R 000R 001R 122U 000R',
    result: 'Ana (Red) wins with the line 0 0 0, 1 0 0, 2 0 0.',
    line: 3,
  },
];

for (const { moves, result, line, ...setup } of games) {
  for (const [device, play] of [
    ['mouse', clickMoves],
    ['keyboard', keyMoves],
  ] as const) {
    test(`${setup.game} is played to its end by ${device}`, async ({ page }) => {
      await openRoom(page, setup);
      await play(page, moves);
      await expect(page.locator('.result')).toContainText(result);
      await expect(announcements(page)).toContainText(result);
      await expect(listedMoves(page)).toHaveText(moves.split(' '));
      await expect(page.locator('[aria-label$="winning line"]')).toHaveCount(line);
    });
  }
}

test('Renju marks a forbidden point, and says why', async ({ page }) => {
  await openRoom(page, { game: 'renju', moves: 'h8 a1 h9 b3 i7 c9 j7 k11'.split(' ') });
  await expect(cell(page, 'h7')).toHaveAccessibleName('h7, empty, forbidden');
  await cell(page, 'h7').click();
  await expect(page.locator('.turn')).toContainText('h7 is forbidden: it makes two threes');
  await expect(listedMoves(page)).toHaveCount(8);
});

test('a pass is made and announced by itself', async ({ page }) => {
  await openRoom(page, { game: 'othello', moves: 'd3 c3 b3 b2 f5 a3 a1'.split(' ') });
  await clickMoves(page, 'c1');
  await expect(announcements(page)).toContainText('Ana (Black) has no move and passes.');
  await expect(listedMoves(page).last()).toHaveText('pass');
  await expect(heading(page, 'Ben (White) to move.')).toBeVisible();
});
