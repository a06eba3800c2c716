import type { Listing } from '../api';
import { eventLink } from '../game/EventCard';
import { describeSpec } from '../setup/options';
import { t } from '../shell/words';
import './events.css';
import { dateOf, progressOf, systemOf } from './sentences';

export function EventList({ events }: { events: Listing[] }) {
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
        </li>
      ))}
    </ul>
  );
}
