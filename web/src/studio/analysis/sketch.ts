import type { Board } from '../../api';

export function writePosition({ letters }: Board, cells: number[], turn: number): string {
  return `${cells.map((piece) => letters[piece - 1] ?? '-').join('')} ${letters.charAt(turn - 1)}`;
}

/** As much of a position as can be drawn on a board, before the server has judged it or after it was refused. */
export function sketchOn(board: Board, position: string): Board {
  const [, written = position, side = ''] = /^(.*)\s(\S)\s*$/s.exec(position) ?? [];
  const pieces = Array.from(written.replace(/[\s/]/g, ''), (letter) => pieceOf(board, letter));
  const cells = board.cells.map((_, cell) => pieces[cell] ?? 0);
  const turn = Math.min(pieceOf(board, side) || 1, board.seats);
  return { ...board, position, cells, turn, legal: [], line: [], forbidden: [] };
}

function pieceOf({ letters }: Board, letter: string): number {
  return letter ? letters.indexOf(letter.toUpperCase()) + 1 : 0;
}

/** Whether one board's pieces can stay where they are on another. */
export function fits(drawn: Board, other: Board): boolean {
  const isKnown = (piece: number) => piece === 0 || other.letters.includes(drawn.letters.charAt(piece - 1));
  const isAlike =
    drawn.columns === other.columns && drawn.rows === other.rows && drawn.layers === other.layers;
  return isAlike && drawn.cells.every(isKnown) && drawn.turn <= other.seats;
}
