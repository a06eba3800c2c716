import type { Listing } from '../api';
import { request } from '../api/client';
import { Button } from '../components/Button';
import { Notice } from '../components/Notice';
import { useTask } from '../components/useTask';
import { eventLink } from '../game/EventCard';
import { describeSpec } from '../setup/options';
import { navigate } from '../shell/router';
import { t } from '../shell/words';
import './events.css';
import { dateOf, progressOf, systemOf } from './sentences';

/** The viewer can enter the events whose ids are open. */
export function EventList({ events, open = [] }: { events: Listing[]; open?: number[] }) {
  return (
    <ul class="event-list">
      {events.map((event) => (
        <li key={event.id} class="card">
          <h3>
            <a href={event.online ? eventLink(event.id) : `/club/events/${event.id}`}>{event.name}</a>
          </h3>
          <p>{progressOf(event)}</p>
          <p class="muted">
            {[
              describeSpec(event.game).title,
              systemOf(event),
              t('arbiter.count', { Count: event.players }),
              dateOf(event),
            ].join(' · ')}
          </p>
          {open.includes(event.id) && <Entry id={event.id} />}
        </li>
      ))}
    </ul>
  );
}

function Entry({ id }: { id: number }) {
  const { busy, error, run } = useTask();
  const enter = async () => {
    await request('POST /events/{id}/entry', { path: { id: String(id) } });
    navigate(eventLink(id));
  };
  return (
    <>
      {error && <Notice tone="error">{error}</Notice>}
      <Button kind="primary" disabled={busy} onClick={() => run(enter)}>
        {t('live.enter')}
      </Button>
    </>
  );
}
