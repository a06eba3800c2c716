import type { Standing } from '../../api';
import { Prose } from '../../components/Prose';
import { t } from '../../shell/words';
import { Tally } from './Tally';

const maxPlayers = 8;

/** The results of the players who have most of the listed games. Each name leads to that player's games. */
export function Standings({
  standings,
  linkTo,
}: {
  standings: Standing[];
  linkTo: (player: string) => string;
}) {
  const named = standings.filter(({ player }) => player).slice(0, maxPlayers);
  if (named.length === 0) return null;
  return (
    <section class="card stack standings">
      <h2 class="eyebrow">{t('studio.library.results')}</h2>
      <ul class="stack">
        {named.map(({ player, ...results }) => (
          <li key={player}>
            <a href={linkTo(player)}>
              <Prose text={player} />
            </a>
            <Tally {...results} />
          </li>
        ))}
      </ul>
    </section>
  );
}
