import { expect, test } from 'vitest';
import type { Board } from '../../api';
import { fits, sketchOn, writePosition } from './sketch';

const empty = { columns: 3, rows: 2, layers: 1, seats: 2, letters: 'XO', cells: [0, 0, 0, 0, 0, 0] } as Board;

test.each([
  ['xo-/--X o', 'XO---X O'],
  ['XO', 'XO---- X'],
  ['X?O-----XX X', 'X-O--- X'],
])('"%s" is drawn as "%s"', (typed, drawn) => {
  const { cells, turn } = sketchOn(empty, typed);
  expect(writePosition(empty, cells, turn)).toBe(drawn);
});

test('pieces stay only on a board of the same shape that has them', () => {
  const drawn = sketchOn(empty, 'XO---- O');
  const others = [empty, { ...empty, columns: 2, rows: 3 }, { ...empty, letters: 'RW' }];
  expect(others.map((other) => fits(drawn, other))).toEqual([true, false, false]);
});
