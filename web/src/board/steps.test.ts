import { expect, test } from 'vitest';
import type { Board } from '../api';
import { boardAfter } from './steps';

const board = { cells: [0, 2, 1, 0], turn: 1, counts: [1, 1], legal: [{ move: 'a1', cell: 0 }] } as Board;

test('a placement flips and counts, and offers no move until the server has answered', () => {
  const after = boardAfter(board, { move: 'a1', cell: 0, flips: [1] });
  expect(after).toMatchObject({ cells: [1, 1, 1, 0], counts: [3, 0], legal: [] });
  expect(board.cells).toEqual([0, 2, 1, 0]);
});

test('a push moves each marble of its lane on by one', () => {
  expect(boardAfter(board, { move: '100R', cell: 1, lane: [1, 2, 3] }).cells).toEqual([0, 1, 2, 1]);
});

test('a pass changes no cell', () => {
  expect(boardAfter(board, { move: 'pass', cell: -1 }).cells).toEqual(board.cells);
});
