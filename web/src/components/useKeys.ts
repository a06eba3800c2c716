import { useEffect, useRef } from 'preact/hooks';
import { settings } from '../shell/settings';

/** Keys that work anywhere in the view, except in fields and dialogs, and on a board that takes them itself. */
export function useKeys(actions: Record<string, () => void>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const action = latest.current[event.key];
      const taken =
        event.target instanceof Element && event.target.closest('input, select, textarea, dialog');
      if (!action || taken || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)
        return;
      if (event.key.length === 1 && (event.repeat || !settings.value.shortcuts)) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
