import type { Game } from '../../api';
import { PieceIcon } from '../../board/Piece';
import { Button } from '../../components/Button';
import { Notice } from '../../components/Notice';
import { Prose } from '../../components/Prose';
import { useTask } from '../../components/useTask';
import { t } from '../../shell/words';
import { GameCard, pairing } from '../library/GameCard';
import { playerNames } from '../names';
import { chooseSide } from './api';

/** Reviewed games whose records do not tell which player one was. */
export function Unclaimed({ games, onChosen }: { games: Game[]; onChosen: () => void }) {
  const { busy, error, run } = useTask();
  return (
    <section class="stack">
      <div>
        <h2>{t('training.side.title')}</h2>
        <p class="muted">{t('training.side.about')}</p>
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      <ul class="game-cards">
        {games.map((game) => {
          const names = playerNames(game.board, game.names);
          const choose = (seat: number) => run(() => chooseSide(String(game.id), seat).then(onChosen));
          return (
            <GameCard key={game.id} game={game} href={`/review/${game.id}`}>
              <div class="row side-choices" role="group" aria-label={pairing(names)}>
                {names.map((name, index) => (
                  <Button key={index} disabled={busy} onClick={() => choose(index + 1)}>
                    <PieceIcon look={game.board} piece={index + 1} /> <Prose text={name} />
                  </Button>
                ))}
                <Button kind="quiet" disabled={busy} onClick={() => choose(0)}>
                  {t('training.side.none')}
                </Button>
              </div>
            </GameCard>
          );
        })}
      </ul>
    </section>
  );
}
