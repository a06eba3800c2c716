import type { ViewProps } from '../../shell/router';
import { t } from '../../shell/words';
import { link } from '../address';
import { Solver } from '../puzzles/Solver';
import { mistakeLink } from './links';

/** A puzzle that was made of one's own mistake. */
export function MistakeView({ params: { id = '' }, query }: ViewProps) {
  const game = query.get('game') ?? '';
  return (
    <Solver
      name={{ game, mistake: id }}
      title={t('training.mistakes.one-of')}
      back={{ href: link('/training', { game }), label: t('training.title') }}
      nextOf={({ next }) => next && mistakeLink(game, next)}
    />
  );
}
