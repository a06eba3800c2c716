import { useCallback } from 'preact/hooks';
import type { GameProgress } from '../../api';
import { LinkButton } from '../../components/Button';
import { SelectField } from '../../components/fields';
import { Notice } from '../../components/Notice';
import { Page } from '../../components/Page';
import { useLoad } from '../../components/useLoad';
import { navigate, type ViewProps } from '../../shell/router';
import { t } from '../../shell/words';
import { link } from '../address';
import { specName } from '../names';
import { Pending } from '../Pending';
import { PuzzleTile } from '../puzzles/PuzzleTile';
import { getTraining } from './api';
import { Drills } from './Drills';
import { mistakeLink } from './links';
import './training.css';
import { Habits, Losses } from './Trends';
import { Unclaimed } from './Unclaimed';
import { Unreviewed } from './Unreviewed';

/** One's progress in one game, and all that waits to be done. */
export function TrainingView({ query }: ViewProps) {
  const game = query.get('game') ?? undefined;
  const { value, error, reload } = useLoad(useCallback((signal) => getTraining(game, signal), [game]));
  if (!value) return <Pending error={error} />;
  const { games, progress, unreviewed, unclaimed, drills } = value;
  return (
    <Page
      title={t('training.title')}
      lead={
        progress
          ? t('training.reviewed', { Game: specName(progress.game), Count: progress.reviewed })
          : t('training.empty')
      }
      actions={
        progress &&
        games.length > 1 && (
          <SelectField
            label={t('training.game')}
            value={progress.game}
            options={games.map((spec) => ({ value: spec, label: specName(spec) }))}
            onChange={(spec) => navigate(link('/training', { game: spec }), { replace: true })}
          />
        )
      }
    >
      {error && <Notice tone="error">{error}</Notice>}
      {unreviewed.length > 0 && <Unreviewed games={unreviewed} onReviewed={reload} />}
      {progress && <Mistakes progress={progress} />}
      {drills.length > 0 && <Drills drills={drills} />}
      {progress && <Losses progress={progress} />}
      {progress && progress.habits.length > 0 && <Habits progress={progress} />}
      {unclaimed.length > 0 && <Unclaimed games={unclaimed} onChosen={reload} />}
      {!progress && unclaimed.length + unreviewed.length === 0 && (
        <div class="row">
          <LinkButton kind="primary" icon="play" href="/">
            {t('training.play')}
          </LinkButton>
        </div>
      )}
      {drills.length === 0 && <Drills drills={drills} />}
    </Page>
  );
}

/** The rest are reached by going on from one puzzle to the next. */
const mostListed = 40;

function Mistakes({ progress: { game, puzzles } }: { progress: GameProgress }) {
  const next = puzzles.find(({ solved }) => !solved);
  const count = { Solved: puzzles.filter(({ solved }) => solved).length, Total: puzzles.length };
  return (
    <section class="card stack grade">
      <h2>
        {t('training.mistakes.title')}
        {puzzles.length > 0 && <span class="muted">{t('studio.puzzles.count', count)}</span>}
      </h2>
      {puzzles.length === 0 ? (
        <p class="muted">{t('training.mistakes.none')}</p>
      ) : (
        <ul>
          {puzzles.slice(0, mostListed).map(({ id, solved, goal_name: goal }, index) => (
            <PuzzleTile
              key={id}
              href={mistakeLink(game, id)}
              name={String(index + 1)}
              goal={goal}
              solved={solved}
            />
          ))}
        </ul>
      )}
      {next && (
        <div class="row">
          <LinkButton kind="primary" icon="puzzle" href={mistakeLink(game, next.id)}>
            {t(count.Solved > 0 ? 'studio.puzzles.continue' : 'studio.puzzles.begin')}
          </LinkButton>
        </div>
      )}
    </section>
  );
}
