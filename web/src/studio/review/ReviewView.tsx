import { useCallback } from 'preact/hooks';
import { getScene, type Reviewed, type Scene } from '../../api';
import { useLoad } from '../../components/useLoad';
import { useSteady } from '../../components/useSteady';
import { address, type ViewProps } from '../../shell/router';
import { t } from '../../shell/words';
import { headingOf, headingOfGame, link, startOf, type Heading } from '../address';
import { lineThrough, readTree } from '../analysis/tree';
import { loadStored } from '../library/StoredGameView';
import { Pending } from '../Pending';
import { Solver } from '../puzzles/Solver';
import './review.css';
import { useReview } from './useReview';
import { Walk } from './Walk';

interface Subject {
  game: Reviewed;
  end: Scene;
  /** That of a game of the library. */
  stored?: Heading;
}

async function loadSubject(game: Reviewed, signal: AbortSignal): Promise<Subject> {
  if ('id' in game) {
    const stored = await loadStored(game.id, signal);
    return { game, end: stored.end, stored: headingOfGame(stored.game) };
  }
  const { position, moves, seed } = game;
  return { game, end: await getScene({ game: game.game, position, moves, seed }, signal) };
}

/** The review of a game of the library, or of the moves in the address. */
export function ReviewView({ params: { id }, query }: ViewProps) {
  const moves = lineThrough(readTree(query.get('moves') ?? ''), []);
  const { names, result } = headingOf(query);
  const game = useSteady<Reviewed>(id ? { id } : { ...startOf(query), moves, names, result });
  const { value, error } = useLoad(useCallback((signal) => loadSubject(game, signal), [game]));
  return value?.game === game ? (
    <Review key={JSON.stringify(game)} {...value} query={query} />
  ) : (
    <Pending error={error} />
  );
}

function Review({ game, end, stored, query }: Subject & { query: URLSearchParams }) {
  const review = useReview(game, end.moves);
  const puzzle = review.puzzles?.find(({ id }) => id === query.get('puzzle'));
  if (!puzzle)
    return (
      <Walk
        end={end}
        heading={stored ?? headingOf(query)}
        id={'id' in game ? game.id : undefined}
        review={review}
        written={query}
      />
    );

  const { id, seat, position, goal, preface } = puzzle;
  const own = review.puzzles?.filter((other) => other.seat === seat) ?? [];
  const number = own.indexOf(puzzle) + 1;
  const next = own[number];
  const here = { line: undefined, refutation: undefined, ply: id };
  return (
    <Solver
      key={id}
      name={{ game: end.game, position, goal }}
      title={t('studio.review.puzzle', { Number: number, Total: own.length })}
      preface={preface}
      back={{
        href: link(address.value.pathname, { ...here, puzzle: undefined }, query),
        label: t('web.game.review'),
      }}
      nextOf={() => next && link(address.value.pathname, { puzzle: next.id }, query)}
    />
  );
}
