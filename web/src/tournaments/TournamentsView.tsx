import { call } from '../api/client';
import { Loading, Notice } from '../components/Notice';
import { Page } from '../components/Page';
import { useLoad } from '../components/useLoad';
import { t } from '../shell/words';
import './tournaments.css';

const load = async (signal: AbortSignal) => (await call('GET /tournaments', { signal })).tournaments;

/** The stored tournaments of bots. */
export function TournamentsView() {
  const { value: tournaments, error } = useLoad(load);
  return (
    <Page title={t('studio.tournaments.title')} lead={t('studio.tournaments.lead')}>
      {error && <Notice tone="error">{error}</Notice>}
      {!tournaments && !error && <Loading />}
      {tournaments?.length === 0 && <Notice>{t('studio.tournaments.none')}</Notice>}
      <ul class="tournaments">
        {tournaments?.map(({ id, name, title, players, games, total, sprt }) => (
          <li key={id} class="card">
            <a href={`/tournaments/${id}`}>{name}</a>
            <p class="muted">
              {title} · {t('studio.tournaments.players', { Count: players.length })} ·{' '}
              {sprt || games === total
                ? t('studio.tournaments.games', { Count: games })
                : t('studio.tournaments.played', { Done: games, Total: total })}
            </p>
          </li>
        ))}
      </ul>
    </Page>
  );
}
