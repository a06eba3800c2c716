import { useEffect, useRef, useState } from 'preact/hooks';
import { review, type Game } from '../../api';
import { Button } from '../../components/Button';
import { errorText, Notice } from '../../components/Notice';
import { useError } from '../../components/useTask';
import { t } from '../../shell/words';
import { GameCard } from '../library/GameCard';

interface Working {
  index: number;
  total: number;
  /** How much of the present game is done, from 0 to 1. */
  share: number;
}

/** One's latest games without a review. One button reviews them in turn, until the view is left. */
export function Unreviewed({ games, onReviewed }: { games: Game[]; onReviewed: () => void }) {
  const [working, setWorking] = useState<Working>();
  const [error, setError] = useError();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const reviewAll = async () => {
    const { signal } = (running.current = new AbortController());
    setError('');
    for (const [index, { id }] of games.entries()) {
      const show = (share: number) => setWorking({ index, total: games.length, share });
      try {
        show(0);
        for await (const { progress } of review({ id: String(id) }, signal))
          show(progress ? progress.done / progress.total : 1);
      } catch (reason) {
        if (signal.aborted) break;
        // A game that cannot be reviewed now must not hold up the others.
        setError(errorText(reason));
      }
      onReviewed();
    }
    setWorking(undefined);
  };

  return (
    <section class="stack">
      <div class="page-head">
        <h2>{t('training.unreviewed.title')}</h2>
        <Button
          icon={working ? 'pause' : 'chart'}
          onClick={() => (working ? running.current?.abort() : void reviewAll())}
        >
          {working ? t('training.unreviewed.stop') : t('training.unreviewed.all', { Count: games.length })}
        </Button>
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      {working && (
        <label class="collection-progress">
          <progress value={working.index + working.share} max={working.total} />
          <span class="muted" role="status">
            {t('training.unreviewed.working', { Number: working.index + 1, Total: working.total })}
          </span>
        </label>
      )}
      <ul class="game-cards">
        {games.map((game) => (
          <GameCard key={game.id} game={game} href={`/review/${game.id}`} />
        ))}
      </ul>
    </section>
  );
}
