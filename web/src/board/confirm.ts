import { settings } from '../shell/settings';

// Not every browser tells a click from a tap, but all tell it of the press before.
let touched = false;
addEventListener('pointerdown', (event) => (touched = event.pointerType !== 'mouse'), { capture: true });
addEventListener('keydown', () => (touched = false), { capture: true });

/** Whether the move that is being chosen should wait for a second tap. */
export function needsConfirming(): boolean {
  const { confirm } = settings.value;
  return confirm === 'always' || (confirm === 'touch' && touched);
}
