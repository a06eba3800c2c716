import type { Listing } from '../api';
import { call } from '../api/client';
import { LinkButton } from '../components/Button';
import { usePolled } from '../components/useLoad';
import { site } from '../shell/site';
import { t } from '../shell/words';
import { EventList } from './EventList';

const refreshMillis = 5000;
const maxInLobby = 4;

export const useEvents = () => usePolled(loadEvents, refreshMillis);

const loadEvents = (signal: AbortSignal) => call('GET /events', { signal });

/** The online events that are not over, in the order of their starts. */
function coming(events: Listing[]): Listing[] {
  const startOf = ({ start = '' }: Listing) => Date.parse(start);
  return events.filter(({ online, finished }) => online && !finished).sort((a, b) => startOf(a) - startOf(b));
}

export function OnlineEvents({ events, open }: { events: Listing[]; open: number[] }) {
  const shown = [...coming(events), ...events.filter(({ online, finished }) => online && finished)];
  return (
    <section class="stack">
      <div class="page-head">
        <h2>{t('live.title')}</h2>
        {site.value.host && (
          <LinkButton icon="trophy" href="/club/events/online/new">
            {t('live.new')}
          </LinkButton>
        )}
      </div>
      {shown.length === 0 && <p class="lead">{t(site.value.host ? 'live.none-host' : 'live.none')}</p>}
      <EventList events={shown} open={open} />
    </section>
  );
}

/** For the lobby. */
export function ComingEvents() {
  const { value } = useEvents();
  const events = coming(value?.events ?? []).slice(0, maxInLobby);
  if (events.length === 0) return null;
  return (
    <section class="event-coming">
      <h2 class="unseen">{t('arbiter.events')}</h2>
      <EventList events={events} open={value?.open} />
    </section>
  );
}
