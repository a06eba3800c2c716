import type { Room, Seat, Series } from '../api';
import { t } from '../shell/words';

/** The viewer's seat, if they have exactly one: only then does "you" mean a side. */
export function ownSeat(room: Room): Seat | undefined {
  const mine = room.seats.filter((seat) => seat.mine && !seat.computer);
  return mine.length === 1 ? mine[0] : undefined;
}

/** How a finished game ended for the viewer. To someone with no side, any win is a win. */
export function fortune(room: Room): 'win' | 'loss' | 'draw' {
  const own = ownSeat(room);
  if (own && own.seat === room.record.loser) return 'loss';
  if (room.record.winner === null) return 'draw';
  return !own || own.seat === room.record.winner ? 'win' : 'loss';
}

/** The state of the game in a few words. */
export function headline(room: Room): string {
  if (room.event?.absent.length) return t('live.board.forfeit');
  if (room.phase === 'over') return room.series?.over ? seriesVerdict(room, room.series) : verdict(room);
  if (room.phase === 'paused') return t('web.game.paused');
  if (room.phase !== 'playing' || ownSeat(room)?.seat !== room.actor) return room.status;
  return room.task ?? t('web.game.your-move');
}

function verdict(room: Room): string {
  const winner = room.seats.find(({ seat }) => seat === room.record.winner);
  if (!room.record.over) return t('web.game.called-off');
  // When one of three gives up there is no winner.
  if (!winner) return t(room.record.loser ? 'web.game.over' : 'web.game.draw');
  return winner === ownSeat(room) ? t('web.game.you-win') : t('web.game.wins', { Name: winner.name });
}

function seriesVerdict(room: Room, { winner, seats, names, ended }: Series): string {
  if (ended) return t('web.series.ended');
  if (winner === null) return t('web.series.tied');
  const mine = seats[winner - 1] === ownSeat(room)?.seat;
  return mine ? t('web.series.you-win') : t('web.series.won', { Name: names[winner - 1] ?? '' });
}

/** Tells of the opponents who are away, if the viewer can do something about it. */
export function absences({ seats, can }: Room): string {
  if (!can.some((verb) => ['claim', 'abort', 'end'].includes(verb))) return '';
  return seats
    .filter((seat) => seat.away && !seat.mine)
    .map((seat) => t('web.online.is-away', { Name: seat.name }))
    .join(' ');
}
