import { useEffect } from 'preact/hooks';
import { Store, useStore } from '../shell/store';
import { t } from '../shell/words';
import { announce } from './Announcer';
import { Button, IconButton } from './Button';
import { isTaken } from './useKeys';
import { useTask } from './useTask';

interface Undoable {
  /** What has happened, as a sentence. */
  text: string;
  /** A failure is shown in the notice, which then stays. */
  undo: () => unknown;
  /** For a change that is only shown so far: makes it, once it can no longer be undone. */
  commit?: () => void;
}

const offered = new Store<Undoable | undefined>(undefined);

/** Tells of a change, with a way back. The offer lasts until it is closed, another comes, or the view is left. */
export function offerUndo(change: Undoable): void {
  closeUndo();
  offered.set(change);
  announce(change.text);
}

/** Ends the offer, as when later work would be lost by taking it. */
export function closeUndo(): void {
  const { value } = offered;
  offered.set(undefined);
  value?.commit?.();
}

/** The page's one undo notice. It has no timer, so nobody is too slow for it. */
export function UndoNotice() {
  const change = useStore(offered);
  useEffect(() => {
    addEventListener('pagehide', closeUndo);
    return () => {
      removeEventListener('pagehide', closeUndo);
      closeUndo();
    };
  }, []);
  return change ? <Offer key={change} change={change} /> : null;
}

function Offer({ change }: { change: Undoable }) {
  const { busy, error, run } = useTask();
  const undo = async () => {
    await change.undo();
    if (offered.value === change) offered.set(undefined);
  };
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== 'z' || !(event.ctrlKey || event.metaKey) || busy || isTaken(event)) return;
      event.preventDefault();
      run(undo);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
  return (
    <div class="undo-notice">
      <p role={error ? 'alert' : undefined}>{error || change.text}</p>
      <Button icon="undo" disabled={busy} aria-keyshortcuts="Control+Z" onClick={() => run(undo)}>
        {t('web.undo')}
      </Button>
      <IconButton icon="close" label={t('web.close')} disabled={busy} onClick={closeUndo} />
    </div>
  );
}
