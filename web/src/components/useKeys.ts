import { useLayoutEffect, useRef } from 'preact/hooks';
import { settings } from '../shell/settings';

/** The control that was last clicked, until the Tab key moves on. */
let clicked: Element | null = null;
addEventListener('pointerdown', ({ target }) => {
  if (target instanceof Element) clicked = target.closest('label')?.control ?? target;
});
addEventListener('keydown', ({ key }) => {
  if (key === 'Tab') clicked = null;
});

/** Whether a key is for a dialog, a board or a control. Someone who clicks a list or a radio button keeps the view's keys. */
export function isTaken({ target, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented || !(target instanceof Element)) return defaultPrevented;
  if (target.closest('dialog')) return true;
  if (target.matches('select, [type=radio]')) return !target.contains(clicked);
  return target.matches('textarea, input:not([type=checkbox])');
}

/** Keys that work anywhere in the view, unless they are taken. */
export function useKeys(actions: Record<string, () => void>): void {
  const latest = useRef(actions);
  latest.current = actions;
  // A key works from the moment that its control can be seen.
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const action = latest.current[event.key];
      if (!action || isTaken(event) || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key.length === 1 && !settings.value.shortcuts) return;
      // Only the keys that walk may be held down.
      if (event.repeat && !event.key.startsWith('Arrow')) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
