import type { Room, Series } from '../api';
import { t } from '../shell/words';

/** A series as a cross table: a row for each player, and after the totals a column for each game. */
export function Scoreboard({ room, series }: { room: Room; series: Series }) {
  const games = Array.from({ length: series.games }, (_, index) => index);
  const playing = room.phase === 'over' ? -1 : series.played;
  return (
    <div class="scoreboard card" role="region" aria-label={t('web.series.score')} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('web.series.title')}</th>
            <th scope="col">{t('web.series.wins')}</th>
            <th scope="col">{t('web.series.tiebreak')}</th>
            {games.map((game) => (
              <th key={game} scope="col" aria-current={game === playing ? 'true' : undefined}>
                {game + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {series.seats.map((seat, player) => (
            <tr key={player}>
              <th scope="row">
                <bdi>{room.seats[seat - 1]?.open ? t('web.online.open-seat') : series.names[player]}</bdi>
              </th>
              <td class="scoreboard-wins">{series.wins[player]}</td>
              <td>{signed(series.tiebreak[player] ?? 0)}</td>
              {games.map((game) => (
                <td key={game} data-won={series.results[game] === player + 1}>
                  {point(series.results[game], player + 1)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">{series.tiebreak_rule}</p>
    </div>
  );
}

function point(winner: number | null | undefined, player: number): string {
  if (winner === undefined) return '·';
  if (winner === null) return '½';
  return winner === player ? '1' : '0';
}

function signed(number: number): string {
  return number > 0 ? `+${number}` : String(number).replace('-', '−');
}
