import { useState } from 'preact/hooks';
import type { Room } from '../api';
import { BoardThumbnail } from '../board/BoardView';
import { Button, IconButton } from '../components/Button';
import { headline } from '../game/sentences';
import { describeSpec } from '../setup/options';
import { t, words } from '../shell/words';
import { putAway } from './putAway';

const shownAtFirst = 3;

/** The visitor's games that can be carried on. */
export function Unfinished({ rooms }: { rooms: Room[] }) {
  const [showsAll, setShowsAll] = useState(false);
  const [closed, setClosed] = useState<Room[]>([]);
  const open = rooms.filter((room) => !closed.includes(room));
  if (open.length === 0) return null;

  const close = (room: Room) => {
    const text = t('web.home.is-put-away', { Game: describeSpec(room.record.game).title });
    putAway(room, text, () => setClosed((before) => before.filter((other) => other !== room)));
    setClosed([...closed, room]);
  };
  return (
    <section class="stack">
      <div class="unfinished-head">
        <h2 class="eyebrow">{t('web.home.unfinished')}</h2>
        {open.length > shownAtFirst && (
          <Button kind="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? t('web.home.fewer') : t('web.home.all', { Count: open.length })}
          </Button>
        )}
      </div>
      <ul class="unfinished">
        {open.slice(0, showsAll ? undefined : shownAtFirst).map((room) => (
          <RoomCard key={room.id} room={room} onClose={() => close(room)} />
        ))}
      </ul>
    </section>
  );
}

function RoomCard({ room, onClose }: { room: Room; onClose: () => void }) {
  const { series, online, phase } = room;
  const { title } = describeSpec(room.record.game);
  const names = new Intl.ListFormat(words.value.language).format(
    room.seats.filter((seat) => !seat.open).map((seat) => seat.name),
  );
  return (
    <li class="card">
      <BoardThumbnail board={room.board} />
      <div>
        <h3>
          <a href={`/game/${room.id}`}>{title}</a>
        </h3>
        <p class="muted">{names}</p>
        {series && (
          <p class="muted">{t('web.home.series', { Number: series.played + 1, Games: series.games })}</p>
        )}
        {/* A listed room whose game is over is a series that goes on. */}
        <p class="unfinished-status">{phase === 'over' ? t('web.home.next') : headline(room)}</p>
      </div>
      {!(online && phase === 'playing') && (
        <IconButton icon="close" label={t('web.home.put-away', { Game: title })} onClick={onClose} />
      )}
    </li>
  );
}
