import type { ComponentChildren } from 'preact';
import type { BotStanding } from '../api';
import { t } from '../shell/words';

/** Among three players, points come in thirds. */
const pointsText = (points: number) => String(Math.round(points * 100) / 100);

/** A table that scrolls by itself where it is too wide. */
function Sheet({ title, kind, children }: { title: string; kind: string; children: ComponentChildren }) {
  return (
    <section class="stack">
      <h2>{title}</h2>
      <div class={`card bot-table ${kind}`} role="region" aria-label={title} tabIndex={0}>
        <table>{children}</table>
      </div>
    </section>
  );
}

export function Standings({ standings }: { standings: BotStanding[] }) {
  const ends = standings.flatMap(({ rating }) =>
    rating ? [rating.elo - rating.margin, rating.elo + rating.margin] : [],
  );
  const low = Math.min(-1, ...ends);
  const at = (elo: number) => `${((elo - low) / (Math.max(1, ...ends) - low)) * 100}%`;
  return (
    <Sheet title={t('studio.tournaments.standings')} kind="bot-standings">
      <thead>
        <tr>
          <td />
          <th class="bot-name">{t('studio.tournaments.player')}</th>
          <th>{t('studio.tournaments.points')}</th>
          <th>{t('studio.tournaments.elo')}</th>
          <td class="bot-bar" />
          <th>{t('studio.tournaments.results')}</th>
          <th>{t('studio.tournaments.forfeits')}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ place, player, points, rating, wins, draws, losses, forfeits }) => (
          <tr key={player}>
            <td class="muted">{place}</td>
            <th scope="row" class="bot-name">
              {player}
            </th>
            <td>
              <b>{pointsText(points)}</b>
            </td>
            <td>{rating ? `${rating.elo > 0 ? '+' : ''}${rating.elo} ±${rating.margin}` : '-'}</td>
            <td class="bot-bar">
              {rating && (
                <svg aria-hidden="true">
                  <line class="bot-average" x1={at(0)} x2={at(0)} y2="100%" />
                  <line
                    x1={at(rating.elo - rating.margin)}
                    x2={at(rating.elo + rating.margin)}
                    y1="50%"
                    y2="50%"
                  />
                  <circle cx={at(rating.elo)} cy="50%" r="4.5" />
                </svg>
              )}
            </td>
            <td>
              {wins} · {draws} · {losses}
            </td>
            <td class={forfeits > 0 ? 'bot-faulty' : undefined}>{forfeits}</td>
          </tr>
        ))}
      </tbody>
    </Sheet>
  );
}

export function CrossTable({ standings }: { standings: BotStanding[] }) {
  return (
    <Sheet title={t('studio.tournaments.crosstable')} kind="bot-cross">
      <thead>
        <tr>
          <td />
          {standings.map(({ player }) => (
            <th key={player} scope="col">
              <span>{player}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ player, against }) => (
          <tr key={player}>
            <th scope="row" class="bot-name">
              {player}
            </th>
            {against.map(({ points, games }, column) => (
              <td key={column} data-lead={games > 0 ? Math.sign(2 * points - games) : 'none'}>
                {games > 0 && pointsText(points)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Sheet>
  );
}
