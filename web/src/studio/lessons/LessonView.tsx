import type { ViewProps } from '../../shell/router';
import { t } from '../../shell/words';
import { Solver } from '../puzzles/Solver';

export function LessonView({ params: { game = '', lesson = '' } }: ViewProps) {
  return (
    <Solver
      name={{ game, lesson }}
      title={t('studio.lessons.title')}
      back={{ href: '/learn', label: t('studio.lessons.title') }}
      nextOf={({ next }) => next && `/learn/${encodeURIComponent(game)}/${next}`}
    />
  );
}
