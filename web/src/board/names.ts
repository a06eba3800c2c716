import type { Board } from '../api';
import { gameOf } from '../shell/site';
import { t } from '../shell/words';
import type { Look } from './Piece';
import type { Annotation, Tone } from './props';

const toneIds: Partial<Record<Tone, string>> = {
  best: 'web.board.best',
  hint: 'web.board.hint',
  right: 'web.board.right',
  wrong: 'web.board.wrong',
};

/** Such as "Black" or "X". */
export function pieceName({ game, seats }: Look, piece: number): string {
  if (piece > seats) return t('web.piece.neutral');
  return gameOf(game)?.colours[piece - 1] ?? t('web.piece.empty');
}

/** Counts as a score sheet does, without passes: the length of a game, and the number of its last move. */
export function countMoves(moves: readonly string[]): number {
  return moves.filter((move) => move !== 'pass').length;
}

export function columnName(column: number): string {
  return String.fromCharCode('a'.charCodeAt(0) + column);
}

/** Such as "f5", or "0 1 2" in the cube. */
export function cellName({ columns, rows, layers }: Board, cell: number): string {
  const column = cell % columns;
  const row = Math.floor(cell / columns) % rows;
  if (layers === 1) return `${columnName(column)}${row + 1}`;
  return `${column} ${row} ${Math.floor(cell / (columns * rows))}`;
}

export function describeAnnotation(annotation: Annotation | undefined): string[] {
  if (!annotation) return [];
  const toneId = toneIds[annotation.tone];
  return [toneId && t(toneId), annotation.description ?? annotation.text].filter(
    (note) => note !== undefined,
  );
}

/** What a screen reader says of a cell: everything that the picture shows there. */
export function describeCell(board: Board, cell: number, playable: boolean, annotation?: Annotation): string {
  const notes = [cellName(board, cell), pieceName(board, board.cells[cell] ?? 0)];
  if (playable) notes.push(t('web.board.legal'));
  if (board.last?.cell === cell) notes.push(t('web.board.last'));
  if (board.forbidden.includes(cell)) notes.push(t('web.board.forbidden'));
  if (board.offered?.includes(cell)) notes.push(t('opening.offered-cell'));
  if (board.line.includes(cell)) notes.push(t('web.board.line'));
  return [...notes, ...describeAnnotation(annotation)].join(', ');
}

export function moveName(move: string): string {
  return move === 'pass' ? t('game.pass') : move;
}

/** A legal move, to show how one is written. */
export function exampleMove({ legal }: Board): string | undefined {
  return legal[Math.floor(legal.length / 2)]?.move;
}
