import type { GameRecord } from '../api';
import { moveName, pieceName } from '../board/names';
import type { Look } from '../board/Piece';
import { describeSpec } from '../setup/options';
import { t, words } from '../shell/words';

const directionIds: Record<string, string> = {
  U: 'game.direction.U',
  D: 'game.direction.D',
  L: 'game.direction.L',
  R: 'game.direction.R',
  F: 'game.direction.F',
  B: 'game.direction.B',
};

/** A move as the server's sentences name it, which spell a push out: "2 1 0 DOWN". */
export function spokenMove(move: string): string {
  const directionId = directionIds[move.slice(3)];
  if (!directionId) return moveName(move);
  return t('game.push', { Cell: move.slice(0, 3).split('').join(' '), Direction: t(directionId) });
}

/** The seat that moves so many plies after another. A pass is a ply too. */
export function seatAfter({ seats }: Look, seat: number, plies: number): number {
  return ((seat - 1 + plies) % seats) + 1;
}

/** Each seat's player, or its colour where the player has no name. */
export function playerNames(look: Look, names: string[]): string[] {
  return Array.from({ length: look.seats }, (_, index) => names[index] || pieceName(look, index + 1));
}

export function namesIn(record: GameRecord): string[] {
  return record.players.map(({ name }) => name);
}

export function formatNumber(number: number, options?: Intl.NumberFormatOptions): string {
  return number.toLocaleString(words.value.language, options);
}

export function formatShare(share: number): string {
  return formatNumber(share, { style: 'percent' });
}

/** A game's date, no finer than it is known. */
export function dayOf({
  date,
  date_precision: precision,
}: Pick<GameRecord, 'date' | 'date_precision'>): string {
  if (!date) return '';
  return new Date(date).toLocaleDateString(words.value.language, {
    year: 'numeric',
    month: precision === 'year' ? undefined : 'short',
    day: precision === 'year' || precision === 'month' ? undefined : 'numeric',
    timeZone: precision && 'UTC',
  });
}

/** A game's title, and each option that its spec changes. */
export function specName(spec: string): string {
  const { title, options } = describeSpec(spec);
  return [title, ...options].join(' · ');
}
