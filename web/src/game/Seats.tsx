import type { Board, Room, Seat } from '../api';
import { PieceIcon } from '../board/Piece';
import { Icon } from '../components/Icon';
import { useSeatRatings } from '../lobby/useSeatRatings';
import { t } from '../shell/words';
import { Clock } from './Clock';
import type { Snapshot } from './pacer';
import { ownSeat } from './sentences';

interface Props {
  snapshot: Snapshot;
  board: Board;
  connected: boolean;
}

/** The players, with their counts and clocks. The counts are those of the board that is shown. */
export function Seats({ snapshot: { room, at }, board, connected }: Props) {
  const ratings = useSeatRatings(room);
  const underWay = room.phase === 'playing' || room.phase === 'paused';
  return (
    <ul class="seats" aria-label={t('web.setup.players')} data-phase={room.phase}>
      {room.seats.map((seat) => {
        const toMove = underWay && seat.seat === room.actor;
        const name = seat.open ? t('web.online.open-seat') : seat.name;
        const count = board.counts[seat.seat - 1];
        return (
          <li key={seat.seat} aria-current={toMove ? 'true' : undefined} data-open={seat.open}>
            {room.stage === '' ? (
              <PieceIcon look={board} piece={seat.seat} />
            ) : (
              <span class="piece-icon seat-unsettled" aria-hidden="true">
                ?
              </span>
            )}
            <div class="seat-who">
              <b title={name}>
                <bdi>{name}</bdi>
              </b>
              <span class="muted">{remarks(room, seat, toMove, ratings[seat.seat - 1]).join(' · ')}</span>
            </div>
            {room.phase === 'over' && room.record.winner === seat.seat && <Icon name="trophy" />}
            {count !== undefined && (
              <span class="seat-count" role="img" aria-label={t('web.game.discs', { Count: count })}>
                {count}
              </span>
            )}
            {seat.left_ms !== null && (
              <Clock
                left={seat.left_ms}
                at={at}
                running={toMove && room.running}
                known={connected || room.phase !== 'playing'}
                mine={seat.mine}
                name={name}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

function remarks(room: Room, seat: Seat, toMove: boolean, rating?: string): string[] {
  const offline = room.online && !seat.computer && !seat.open && !seat.connected;
  return [
    rating !== undefined && rating,
    room.stage === '' ? room.board.style !== 'marks' && seat.colour : t('opening.unsettled'),
    seat === ownSeat(room) && t('web.game.you'),
    seat.bot === true && t('member.bot'),
    seat.member !== undefined && !seat.bot && !seat.mine && !room.rated && t('member.room.member'),
    offline && t(seat.away ? 'web.online.away' : 'web.online.offline'),
    seat.computer && toMove && room.running && t('web.game.thinking'),
  ].filter((remark) => remark !== false);
}
