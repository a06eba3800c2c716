import { useCallback, useState } from 'preact/hooks';
import { listOpenings, type Filter, type Place } from '../../api';
import { BoardThumbnail } from '../../board/BoardView';
import { Button, LinkButton } from '../../components/Button';
import { Icon } from '../../components/Icon';
import { useLoad } from '../../components/useLoad';
import { site } from '../../shell/site';
import { t } from '../../shell/words';
import { gameLink } from '../address';
import { panel, whoseOf } from '../analysis/exploring';
import { formatNumber } from '../names';
import { useScene } from '../useScene';
import { Tally } from './Tally';

function placeOf({ game = '', position, moves = '' }: Filter): Place {
  return { game, position, moves: moves.split(' ').filter(Boolean) };
}

/** The attributes of a link to the analysis board at a filter's position, with the explorer open on its games. */
export function exploreLink(filter: Filter) {
  return {
    href: gameLink('/analysis', placeOf(filter), { names: [] }),
    onClick: () => panel.set({ exploring: site.value.host, whose: whoseOf(filter) }),
  };
}

/** The position that the listed games have reached. */
export function Reached({ filter, withoutIt }: { filter: Filter; withoutIt: string }) {
  const { scene } = useScene(placeOf(filter));
  return (
    <section class="card reached">
      <div>{scene && <BoardThumbnail board={scene.board} />}</div>
      <div>
        <h2>{[t('studio.library.reached'), scene?.opening_name].filter(Boolean).join(' · ')}</h2>
        <p class="muted">{t('studio.library.any-way')}</p>
      </div>
      <LinkButton icon="close" href={withoutIt}>
        {t('studio.library.any-position')}
      </LinkButton>
    </section>
  );
}

const firstOpenings = 6;

/** What a player plays most, and where they score badly. Each opening leads to the explorer. */
export function Openings({ asked }: { asked: { filter: Filter } }) {
  const [all, setAll] = useState(false);
  const { value: openings = [] } = useLoad(
    useCallback((signal) => listOpenings(asked.filter, signal), [asked]),
  );
  const shown = openings.filter(({ weak }, rank) => all || weak || rank < firstOpenings);
  if (shown.length === 0) return null;
  return (
    <section class="card stack standings">
      <h2 class="eyebrow">{t('studio.library.openings')}</h2>
      <ul class="stack">
        {shown.map(({ name, game, side, colour, moves, weak, ...results }) => (
          <li key={[game, side, moves].join()}>
            <a {...exploreLink({ ...asked.filter, game, side: String(side), position: undefined, moves })}>
              {name}
            </a>{' '}
            <span class="muted">{colour}</span>
            {weak && (
              <span class="weak">
                <Icon name="warning" />
                {t('studio.library.weak')}
              </span>
            )}
            <Tally {...results} />
          </li>
        ))}
      </ul>
      {shown.length < openings.length && (
        <Button onClick={() => setAll(true)}>
          {t('studio.library.all-openings', { Number: formatNumber(openings.length) })}
        </Button>
      )}
    </section>
  );
}
