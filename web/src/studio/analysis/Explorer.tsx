import { useCallback, useState } from 'preact/hooks';
import { explore, type Place } from '../../api';
import { moveName } from '../../board/names';
import { Switch } from '../../components/fields';
import { useLoad } from '../../components/useLoad';
import { useSteady } from '../../components/useSteady';
import { isStatic } from '../../mode';
import { t } from '../../shell/words';
import { formatNumber } from '../names';
import { ScoreBar } from '../ScoreBar';

/** The moves that the library's games made from a place, and how those games went for the side that made them. */
export function Explorer(props: { place: Place; onPlay: (move: string) => void }) {
  const place = useSteady(props.place);
  const [bots, setBots] = useState(false);
  const { value, error } = useLoad(
    useCallback(
      async (signal) => ({
        place,
        moves: await explore({ ...place, origin: bots ? 'tournament' : undefined }, signal),
      }),
      [place, bots],
    ),
  );
  const note =
    error ??
    (value?.moves.length === 0 && (bots ? t('studio.explorer.no-bots') : t('studio.explorer.empty')));
  return (
    <div class="move-list explorer">
      {note ? (
        <p class="move-list-empty">{note}</p>
      ) : (
        <ul aria-label={t('studio.explorer.title')}>
          {value?.moves.map(({ move, same, games, wins, draws, losses }, rank) => (
            <li key={rank}>
              <button
                type="button"
                title={same.length > 0 ? t('studio.explorer.same', { Moves: same.join(', ') }) : undefined}
                aria-label={t('studio.explorer.move', {
                  Move: moveName(move),
                  Count: games,
                  Wins: wins,
                  Draws: draws,
                  Losses: losses,
                })}
                onClick={() => value.place === place && props.onPlay(move)}
              >
                <b>{moveName(move)}</b>
                <span class="muted">
                  {t('studio.library.games', { Count: games, Number: formatNumber(games) })}
                </span>
                <ScoreBar wins={wins} draws={draws} losses={losses} />
              </button>
            </li>
          ))}
        </ul>
      )}
      {!isStatic && <Switch label={t('studio.explorer.bots')} value={bots} onChange={setBots} />}
    </div>
  );
}
