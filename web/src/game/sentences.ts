import type { Room, Seat } from '../api/rooms';
import { t } from '../shell/words';

/** The viewer's seat, if they have exactly one: only then does "you" mean a side. */
export function ownSeat(room: Room): Seat | undefined {
  const mine = room.seats.filter((seat) => seat.mine && !seat.computer);
  return mine.length === 1 ? mine[0] : undefined;
}

export function seatName(room: Room, seat: Seat): string {
  if (seat.open) return t('web.online.open-seat');
  return seat.name || (seat === ownSeat(room) ? t('web.game.you') : seat.colour);
}

/** How a finished game ended for the viewer. To someone with no side, any win is a win. */
export function fortune(room: Room): 'win' | 'loss' | 'draw' {
  const own = ownSeat(room);
  if (room.record.winner === null) return 'draw';
  return !own || own.seat === room.record.winner ? 'win' : 'loss';
}

/** The state of the game in a few words. */
export function headline(room: Room): string {
  const own = ownSeat(room);
  switch (room.phase) {
    case 'waiting':
      return t('web.online.waiting', { Count: room.seats.filter((seat) => seat.open).length });
    case 'paused':
      return t('web.game.paused');
    case 'playing':
      return own?.seat === room.board.turn ? t('web.game.your-move') : room.status;
    case 'over': {
      const winner = room.seats.find(({ seat }) => seat === room.record.winner);
      if (!winner) return t('web.game.over');
      return winner === own ? t('web.game.you-win') : t('web.game.wins', { Name: seatName(room, winner) });
    }
  }
}
