import { useEffect } from 'preact/hooks';
import type { Analysis, Scene } from '../../api';
import { moveName } from '../../board/names';
import { Button } from '../../components/Button';
import { Store, useStore } from '../../shell/store';
import { t } from '../../shell/words';
import { formatNumber } from '../names';
import { shortValue, toneOf } from './annotations';
import './deepen.css';
import { maxBranches } from './outline';
import { keyOf, type Branch, type Path } from './tree';
import { useDeepening } from './useDeepening';

/** The attributes that show a value on a move's button, by the key of its path. */
const marks = new Store(new Map<string, Record<string, string>>());

export const useValueMarks = () => useStore(marks);

interface Props {
  origin: Scene;
  tree: Branch[];
  path: Path;
  /** The search of the position on the board, which adds to the values as it goes. */
  live?: Analysis;
}

/** Deepens the tree, and tells how far that has come. While it is shown, the tree's moves have their values. */
export function DeepenPanel({ origin, tree, path, live }: Props) {
  const news = [keyOf(path), live?.depth, live?.done].join();
  const { root, known, running, stopped, start, stop } = useDeepening(origin, tree, path, news);
  useEffect(() => {
    const entries = known?.values.map((value) => {
      const attributes = {
        title: t('deepen.value', { Value: value.text }),
        'data-value': shortValue(origin.board, value),
        'data-tone': toneOf(value),
      };
      return [known.keys[value.branch - 1] ?? '', attributes] as const;
    });
    marks.set(new Map(entries));
  }, [known, origin]);
  useEffect(() => () => marks.set(new Map()), []);

  const progress = root ? known?.progress : undefined;
  const finished = progress?.finished && !running;
  if (tree.length === 0) return null;

  const status = () => {
    if (!root) return t('deepen.go-deeper', { Most: formatNumber(maxBranches) });
    if (finished) return t('deepen.finished');
    if (!progress || !(running || stopped)) return t('deepen.about');
    const { round, rounds, done, total } = progress;
    return t('deepen.progress', { Round: round, Rounds: rounds, Done: done, Total: total });
  };
  return (
    <section class="deepen card" aria-label={t('deepen.label')}>
      <Button disabled={!root || finished} onClick={running ? stop : start}>
        {t(running ? 'deepen.stop' : stopped && !finished ? 'deepen.resume' : 'deepen.start')}
      </Button>
      <div>
        {running && <progress value={progress?.done} max={progress?.total} aria-label={status()} />}
        <p class="muted">
          {status()} {!!root?.length && t('deepen.part', { Moves: root.map(moveName).join(' ') })}
        </p>
        <p class="field-error" role="alert">
          {stopped?.error}
        </p>
      </div>
    </section>
  );
}
