import { useCallback } from 'preact/hooks';
import { getCollection, type Collection, type ListedPuzzle } from '../../api';
import { BoardThumbnail } from '../../board/BoardView';
import { LinkButton } from '../../components/Button';
import { Choice } from '../../components/fields';
import { Page } from '../../components/Page';
import { useLoad } from '../../components/useLoad';
import type { ViewProps } from '../../shell/router';
import { t } from '../../shell/words';
import { useQuery } from '../address';
import { Pending } from '../Pending';
import { PuzzleTile } from './PuzzleTile';
import { Stars } from './Stars';

/** Every puzzle of one game, by difficulty. */
export function CollectionView({ params: { game = '' }, query: written }: ViewProps) {
  const [query, change] = useQuery(written);
  const { value: collection, error } = useLoad(useCallback((signal) => getCollection(game, signal), [game]));
  if (!collection) return <Pending error={error} />;

  const goals = new Map(collection.puzzles.map(({ goal, goal_name: name }) => [goal, name]));
  const goal = [...goals.keys()].find((one) => one === query.get('goal')) ?? '';
  const shown = collection.puzzles.filter((puzzle) => !goal || puzzle.goal === goal);
  const next = shown.find(({ solved }) => !solved);
  const options = [...goals].sort().map(([value, label]) => ({ value, label }));
  return (
    <Page
      title={t('studio.puzzles.of-game', { Game: collection.title })}
      lead={collection.progress}
      actions={
        next && (
          <LinkButton kind="primary" icon="play" href={`/puzzles/${collection.game}/${next.id}`}>
            {t('studio.puzzles.next-unsolved')}
          </LinkButton>
        )
      }
    >
      <div class="collection">
        <Daily collection={collection} />
        <div class="stack">
          {goals.size > 1 && (
            <Choice
              label={t('studio.puzzles.goal')}
              value={goal}
              options={[{ value: '', label: t('studio.library.all') }, ...options]}
              onChange={(chosen) => change({ goal: chosen })}
            />
          )}
          {[...new Set(shown.map(({ stars }) => stars))].map((stars) => (
            <Grade
              key={stars}
              game={collection.game}
              stars={stars}
              puzzles={shown.filter((puzzle) => puzzle.stars === stars)}
            />
          ))}
        </div>
      </div>
    </Page>
  );
}

function Daily({
  collection: { game, daily, daily_board: board, daily_task: task },
}: {
  collection: Collection;
}) {
  return (
    <section class="card stack daily">
      <BoardThumbnail board={board} />
      <div class="stack">
        <h2 class="eyebrow">{t('studio.puzzles.daily')}</h2>
        <p>{task}</p>
        <LinkButton icon={daily.solved ? 'check' : 'puzzle'} href={`/puzzles/${game}/${daily.id}`}>
          {t(daily.solved ? 'studio.puzzles.solve-again' : 'studio.puzzles.solve-it')}
        </LinkButton>
      </div>
    </section>
  );
}

function Grade({ game, stars, puzzles }: { game: string; stars: number; puzzles: ListedPuzzle[] }) {
  const count = { Solved: puzzles.filter(({ solved }) => solved).length, Total: puzzles.length };
  return (
    <section class="card stack grade">
      <h2>
        <Stars stars={stars} /> <span class="muted">{t('studio.puzzles.count', count)}</span>
      </h2>
      <ul>
        {puzzles.map(({ id, solved, goal_name: goal }) => (
          <PuzzleTile key={id} href={`/puzzles/${game}/${id}`} name={id} goal={goal} solved={solved} />
        ))}
      </ul>
    </section>
  );
}
