import { LinkButton } from '../components/Button';
import { Notice } from '../components/Notice';
import { Page } from '../components/Page';
import type { ViewProps } from '../shell/router';
import { t } from '../shell/words';
import { GameCard } from '../studio/library/GameCard';
import '../studio/library/library.css';
import { Pending } from '../studio/Pending';
import { CrossTable, Standings } from './tables';
import './tournaments.css';
import { useTournament } from './useTournament';

/** A tournament of bots, as its results come in. */
export function TournamentView({ params }: ViewProps) {
  const { value: state, error } = useTournament(params.id ?? '');
  if (!state) return <Pending error={error} />;
  const { standings, faults, latest } = state;
  return (
    <Page
      title={state.name}
      lead={state.about}
      actions={<LinkButton href="/tournaments">{t('studio.tournaments.all')}</LinkButton>}
    >
      {error && <Notice tone="error">{error}</Notice>}
      {!state.finished && state.total !== null && (
        <progress
          class="tournament-progress"
          aria-label={state.about}
          value={state.games}
          max={state.total}
        />
      )}
      <Standings standings={standings} />
      <div class="muted">
        {state.notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      {latest.length > 0 && (
        <section class="stack">
          <h2>{t('studio.tournaments.latest')}</h2>
          <ul class="game-cards">
            {latest.map((game) => (
              <GameCard key={game.id} game={game} href={`/library/${String(game.id)}`} />
            ))}
          </ul>
        </section>
      )}
      {standings.length > 2 && <CrossTable standings={standings} />}
      {faults.length > 0 && (
        <section class="stack">
          <h2>{t('studio.tournaments.faults')}</h2>
          <ul class="card stack tournament-faults">
            {faults.map((fault) => (
              <li key={fault}>{fault}</li>
            ))}
          </ul>
        </section>
      )}
    </Page>
  );
}
