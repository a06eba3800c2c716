import { useState } from 'preact/hooks';
import { closeRoom, type Room } from '../api';
import { BoardThumbnail } from '../board/BoardView';
import { Button, IconButton } from '../components/Button';
import { Notice } from '../components/Notice';
import { useTask } from '../components/useTask';
import { headline } from '../game/sentences';
import { describeSpec } from '../setup/options';
import { t, words } from '../shell/words';

const shownAtFirst = 3;

/** The visitor's games that can be carried on. */
export function Unfinished({ rooms }: { rooms: Room[] }) {
  const [closed, setClosed] = useState<string[]>([]);
  const [showsAll, setShowsAll] = useState(false);
  const { error, run } = useTask();
  const open = rooms.filter(({ id }) => !closed.includes(id));
  if (open.length === 0) return null;

  const close = (id: string) =>
    run(async () => {
      await closeRoom(id);
      setClosed((before) => [...before, id]);
    });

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
          <RoomCard key={room.id} room={room} onClose={() => close(room.id)} />
        ))}
      </ul>
      {error && <Notice tone="error">{error}</Notice>}
    </section>
  );
}

function RoomCard({ room, onClose }: { room: Room; onClose: () => void }) {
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
        <p class="unfinished-status">{headline(room)}</p>
      </div>
      {(!room.online || room.phase === 'waiting') && (
        <IconButton icon="close" label={t('web.home.put-away', { Game: title })} onClick={onClose} />
      )}
    </li>
  );
}
