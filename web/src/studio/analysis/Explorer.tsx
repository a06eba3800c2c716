import { useCallback, useState } from 'preact/hooks';
import { explore, type Place } from '../../api';
import { moveName } from '../../board/names';
import { Button, LinkButton } from '../../components/Button';
import { Dialog } from '../../components/Dialog';
import { useLoad } from '../../components/useLoad';
import { useSteady } from '../../components/useSteady';
import { useStore } from '../../shell/store';
import { t } from '../../shell/words';
import { link } from '../address';
import { describeFilter, FilterForm } from '../library/Filters';
import { formatNumber } from '../names';
import { ScoreBar } from '../ScoreBar';
import { panel, whoseOf, type Whose } from './exploring';

/** The moves that the library's games made from a place, and how those games went. */
export function Explorer(props: { place: Place; onPlay: (move: string) => void }) {
  const place = useSteady(props.place);
  const { whose } = useStore(panel);
  const { value, error } = useLoad(
    useCallback(
      async (signal) => ({ place, ...(await explore({ ...place, ...whose }, signal)) }),
      [place, whose],
    ),
  );
  const isFiltered = Object.keys(whose).length > 0;
  const note =
    error ??
    (value?.moves.length === 0 && (isFiltered ? t('studio.explorer.no-match') : t('studio.explorer.empty')));
  return (
    <>
      <Scope place={place} whose={whose} />
      <div class="move-list explorer">
        {note ? (
          <p class="move-list-empty">{note}</p>
        ) : (
          <>
            <ul aria-label={t('studio.explorer.title')}>
              {value?.moves.map(({ move, same, games, own, opening_name: opening }, rank) => (
                <li key={rank}>
                  <button
                    type="button"
                    title={
                      same.length > 0 ? t('studio.explorer.same', { Moves: same.join(', ') }) : undefined
                    }
                    aria-label={t('studio.explorer.move', {
                      Move: [moveName(move), opening].filter(Boolean).join(' · '),
                      Count: games,
                      Wins: own.wins,
                      Draws: own.draws,
                      Losses: own.losses,
                    })}
                    onClick={() => value.place === place && props.onPlay(move)}
                  >
                    <b>{moveName(move)}</b>
                    <span class="muted">
                      {t('studio.library.games', { Count: games, Number: formatNumber(games) })}
                    </span>
                    <ScoreBar {...own} />
                    {opening && <small class="muted">{opening}</small>}
                  </button>
                </li>
              ))}
            </ul>
            <p class="explorer-heading muted">{value?.heading}</p>
          </>
        )}
      </div>
    </>
  );
}

/** Tells whose games count, lets that be changed, and leads to their list. */
function Scope({ place: { game, position, moves = [] }, whose }: { place: Place; whose: Whose }) {
  const [open, setOpen] = useState(false);
  const described = describeFilter(whose) || t('studio.explorer.everyone');
  return (
    <div class="explorer-scope">
      <Button
        kind="quiet"
        icon="settings"
        title={described}
        aria-label={t('studio.explorer.filter', { Filters: described })}
        onClick={() => setOpen(true)}
      >
        {described}
      </Button>
      <LinkButton kind="quiet" href={link('/library', { ...whose, game, moves: moves.join(' '), position })}>
        {t('studio.explorer.games')}
      </LinkButton>
      {open && (
        <Dialog title={t('studio.explorer.choose')} onClose={() => setOpen(false)}>
          <FilterForm
            filter={whose}
            onSubmit={(filter) => {
              panel.change({ whose: whoseOf(filter) });
              setOpen(false);
            }}
          />
        </Dialog>
      )}
    </div>
  );
}
