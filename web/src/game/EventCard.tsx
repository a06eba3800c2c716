import type { RoomEvent } from '../api';
import { request } from '../api/client';
import { Button, LinkButton } from '../components/Button';
import { Countdown } from '../components/Countdown';
import { Notice } from '../components/Notice';
import { useTask } from '../components/useTask';
import { inbox } from '../lobby/inbox';
import { navigate } from '../shell/router';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import type { Snapshot } from './pacer';
import { ownSeat } from './sentences';

export const eventLink = (id: number) => `/club/events/online/${id}`;

/** Calls a player to an event's board from another game, from which the page does not take them by itself. */
export function BoardCall({ room }: { room: string }) {
  const games = useStore(inbox).games.filter(({ lasting }) => !lasting);
  const waiting = games.find((game) => game.event && game.room !== room);
  if (!waiting || !games.some((game) => game.room === room)) return null;
  return (
    <div class="offer" role="alert">
      <p>{t('live.board.waits')}</p>
      <LinkButton kind="primary" icon="play" href={`/game/${waiting.room}`}>
        {t('live.to-board')}
      </LinkButton>
    </div>
  );
}

/** What an event adds to its board: the time to begin, and at the end the way back. */
export function EventCard({ snapshot: { room, at }, event }: { snapshot: Snapshot; event: RoomEvent }) {
  const own = ownSeat(room);
  const { busy, error, run } = useTask();
  const takeBreak = async () => {
    await request('DELETE /events/{id}/entry', { path: { id: String(event.id) } });
    navigate(eventLink(event.id));
  };
  if (event.begin_ms !== null) {
    const Name = room.seats.find(({ seat }) => seat === room.actor)?.name ?? '';
    return (
      <p class="offer">
        <span>
          {t(own?.seat === room.actor ? 'live.board.you-begin' : 'live.board.begins', { Name })}{' '}
          <Countdown left={event.begin_ms} at={at} />
        </span>
      </p>
    );
  }
  if (room.phase !== 'over' || room.series?.over === false) return null;
  return (
    <>
      <div class="row">
        <LinkButton kind="primary" icon="trophy" href={eventLink(event.id)}>
          {t('live.board.back')}
        </LinkButton>
        {own && event.arena && !event.absent.includes(own.seat) && (
          <Button icon="pause" disabled={busy} onClick={() => run(takeBreak)}>
            {t('live.break')}
          </Button>
        )}
      </div>
      {error && <Notice tone="error">{error}</Notice>}
    </>
  );
}
