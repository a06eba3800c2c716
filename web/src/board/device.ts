import { settings } from '../shell/settings';

// Not every browser tells a click from a tap, but all tell it of the press before.
let lastUsed = 'mouse';
addEventListener('pointerdown', (event) => (lastUsed = event.pointerType), { capture: true });
addEventListener('keydown', () => (lastUsed = 'keyboard'), { capture: true });

export function usingKeyboard(): boolean {
  return lastUsed === 'keyboard';
}

/** Whether the move that is being chosen should wait for a second tap. */
export function needsConfirming(): boolean {
  const { confirm } = settings.value;
  return confirm === 'always' || (confirm === 'touch' && ['touch', 'pen'].includes(lastUsed));
}

/** Brings the keyboard to the board, if the control that it was on has gone. */
export function rescueFocus(): void {
  if (!usingKeyboard() || document.activeElement !== document.body) return;
  document.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus();
}
