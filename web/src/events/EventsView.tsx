import { useCallback } from 'preact/hooks';
import { call } from '../api/client';
import { ClubPage } from '../club/ClubPage';
import { LinkButton } from '../components/Button';
import { Loading, Notice } from '../components/Notice';
import { useLoad } from '../components/useLoad';
import { describeSpec } from '../setup/options';
import { site } from '../shell/site';
import { t, words } from '../shell/words';
import './events.css';
import { progressOf, systemOf } from './sentences';

export function EventsView() {
  return (
    <ClubPage title={t('arbiter.events')}>
      <OverTheBoard />
    </ClubPage>
  );
}

function OverTheBoard() {
  const { value, error } = useLoad(useCallback((signal) => call('GET /events', { signal }), []));
  const events = value?.events.filter(({ online }) => !online);
  return (
    <section class="stack">
      <div class="page-head">
        <h2>{t('arbiter.over-the-board')}</h2>
        {site.value.host && (
          <LinkButton kind="primary" icon="trophy" href="/club/events/new">
            {t('arbiter.new')}
          </LinkButton>
        )}
      </div>
      {error ? <Notice tone="error">{error}</Notice> : !events && <Loading />}
      {events?.length === 0 && (
        <p class="lead">{t(site.value.host ? 'arbiter.none-host' : 'arbiter.none')}</p>
      )}
      <ul class="event-list">
        {events?.map((event) => (
          <li key={event.id} class="card">
            <h3>
              <a href={`/club/events/${event.id}`}>{event.name}</a>
            </h3>
            <p>{progressOf(event)}</p>
            <p class="muted">
              {[
                describeSpec(event.game).title,
                systemOf(event),
                t('arbiter.count', { Count: event.players }),
                new Date(event.created).toLocaleDateString(words.value.language, { dateStyle: 'medium' }),
              ].join(' · ')}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
