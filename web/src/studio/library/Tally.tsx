import type { Standing } from '../../api';
import { t } from '../../shell/words';
import { ScoreBar } from '../ScoreBar';

/** The results of some games, in words and as a bar. */
export function Tally({ games, wins, draws, losses }: Pick<Standing, 'games' | 'wins' | 'draws' | 'losses'>) {
  return (
    <>
      <p class="muted">
        {t('studio.library.record', { Count: games, Wins: wins, Draws: draws, Losses: losses })}
      </p>
      {wins + draws + losses > 0 && <ScoreBar wins={wins} draws={draws} losses={losses} />}
    </>
  );
}
