import type { BoardRequest } from '../api';

/** A few moves of each game for its picture, in the order of the home page: one of each family first. */
const openings: Record<string, string> = {
  tictactoe: 'b2 a1 c1 a3 a2',
  five: 'e5 d4 e4 e3 f4 d6 f5 d5 d3 g5 f6 f3 c2',
  reversi: 'f3 e3 f5 c6 d3 d2 c3 f4 e1 c4 g5 e6 d7',
  cube: '200D 020R 101B 002U 222L 110D',
  gomoku: 'h8 h9 i9 g7 j8 i8 j7 j10 k7 h10 i7 h7 k6 l5 g10 f8 i6 g9 e7 f9 e9 i11 j12',
  renju: 'h8 i9 h9 h10 j8 g11 f12 g9 i7 k9 j7 j9 l9 f8 e7 i11',
  othello: 'f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 f8 f7 g5 h6 h4 g4',
};

/** A game that is not listed comes last, and is pictured at its start. */
export function rankOf(game: string): number {
  const names = Object.keys(openings);
  return names.includes(game) ? names.indexOf(game) : names.length;
}

export function showcaseOf(game: string): BoardRequest {
  return { game, moves: openings[game]?.split(' '), seed: 3 };
}
