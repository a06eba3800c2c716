import type { ViewProps } from '../../shell/router';
import { t } from '../../shell/words';
import { link } from '../address';
import { Solver } from './Solver';

/** A puzzle of a collection. */
export function PuzzleView({ params: { game = '', id = '' } }: ViewProps) {
  const list = `/puzzles/${encodeURIComponent(game)}`;
  return (
    <Solver
      name={{ game, id }}
      title={t('studio.puzzles.numbered', { ID: id })}
      back={{ href: list, label: t('studio.puzzles.all') }}
      nextOf={({ next }) => next && `${list}/${next}`}
    />
  );
}

/** Anyone's puzzle, whose address holds its position and its goal. */
export function OwnPuzzleView({ query }: ViewProps) {
  const [game, position, goal] = [
    query.get('game') ?? '',
    query.get('position') ?? '',
    query.get('goal') ?? '',
  ];
  return (
    <Solver
      key={query.toString()}
      name={{ game, position, goal }}
      title={t('studio.puzzles.own')}
      back={{ href: link('/puzzles/editor', { game, position }), label: t('studio.puzzles.edit') }}
    />
  );
}
