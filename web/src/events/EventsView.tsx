import type { Listing } from '../api';
import { ClubPage } from '../club/ClubPage';
import { LinkButton } from '../components/Button';
import { Loading, Notice } from '../components/Notice';
import { site } from '../shell/site';
import { t } from '../shell/words';
import { EventList } from './EventList';
import { OnlineEvents, useEvents } from './OnlineEvents';

export function EventsView() {
  const { value, error } = useEvents();
  return (
    <ClubPage title={t('arbiter.events')}>
      {error ? <Notice tone="error">{error}</Notice> : !value && <Loading />}
      {value && <OnlineEvents {...value} />}
      {value && <OverTheBoard events={value.events.filter(({ online }) => !online)} />}
    </ClubPage>
  );
}

function OverTheBoard({ events }: { events: Listing[] }) {
  return (
    <section class="stack">
      <div class="page-head">
        <h2>{t('arbiter.over-the-board')}</h2>
        {site.value.host && (
          <LinkButton icon="trophy" href="/club/events/new">
            {t('arbiter.new')}
          </LinkButton>
        )}
      </div>
      {events.length === 0 && <p class="lead">{t(site.value.host ? 'arbiter.none-host' : 'arbiter.none')}</p>}
      <EventList events={events} />
    </section>
  );
}
