import { expect, test } from 'vitest';
import type { Room } from '../api';
import { nothingRecent, recentAfter } from './recent';

type Change = [plies: number, actor: number, cell: number, ...story: string[]];

function follow(mine: number[], changes: Change[]) {
  const seats = [1, 2].map((seat) => ({ mine: mine.includes(seat) }));
  const rooms = changes.map(
    ([plies, actor, cell, ...story]) =>
      ({
        round: 1,
        turns: Array<number>(plies),
        actor,
        seats,
        story,
        board: { last: { cell } },
        closed_offer: 'No.',
      }) as Room,
  );
  const { story, cells } = rooms.reduce(
    (recent, room, index) => recentAfter(recent, rooms[index - 1], room),
    nothingRecent,
  );
  return [story.join(' '), cells];
}

const forcedPass: Change[] = [
  [0, 1, 0],
  [1, 2, 10, 'I play.'],
  [3, 2, 20, 'It plays.', 'I pass.'],
  [4, 1, 30, 'It plays again.'],
];

test('all that happened since the viewer moved is kept, whatever becomes of offers', () => {
  expect(follow([1], [...forcedPass, [4, 1, 30, 'No.']])).toEqual([
    'It plays. I pass. It plays again.',
    [20, 30],
  ]);
});

test('a move of the viewer, or a takeback, starts afresh', () => {
  expect(follow([1], [...forcedPass, [5, 2, 40, 'I play on.']])).toEqual(['I play on.', []]);
  expect(follow([1], [...forcedPass, [0, 1, 0, 'Taken back.']])).toEqual(['Taken back.', []]);
});

test('a spectator is told the last change', () => {
  expect(follow([], forcedPass)).toEqual(['It plays again.', []]);
});
