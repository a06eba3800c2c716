import { useEffect } from 'preact/hooks';
import { IconButton } from '../../components/Button';
import { isTaken } from '../../components/useKeys';
import { t } from '../../shell/words';
import type { Variations } from './useTree';

/** Undo and redo of a study's changes, by button and by the usual keys. */
export function HistoryButtons({
  variations: { undo, redo },
  run,
}: {
  variations: Variations;
  run: (task: () => Promise<unknown>) => void;
}) {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      const task = key === 'y' || (key === 'z' && event.shiftKey) ? redo : key === 'z' && undo;
      if (!task || !(event.ctrlKey || event.metaKey) || isTaken(event)) return;
      event.preventDefault();
      run(task);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
  return (
    <>
      <IconButton
        icon="undo"
        label={t('studies.board.undo')}
        aria-keyshortcuts="Control+Z"
        disabled={!undo}
        onClick={() => undo && run(undo)}
      />
      <IconButton
        icon="redo"
        label={t('studies.board.redo')}
        aria-keyshortcuts="Control+Shift+Z"
        disabled={!redo}
        onClick={() => redo && run(redo)}
      />
    </>
  );
}
