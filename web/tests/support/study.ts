import type { Page } from '@playwright/test';
import { addressOf, expect } from './test';

/** O's first move loses by force, and X wins with the left column. */
export function transcript(first: string, second: string): string {
  return `Game: tictactoe\nX: ${first}\nO: ${second}\nMoves: b2 b1 a1 c3 a3 c1 a2\n\n`;
}

/** Pastes text on the page, outside any field. It is pasted again until the view listens. */
export async function paste(page: Page, text: string): Promise<void> {
  const isTaken = (pasted: string) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
    return !document.body.dispatchEvent(event);
  };
  await expect.poll(() => page.evaluate(isTaken, text)).toBe(true);
}

/** Drops a file on the page, again until the view listens. */
export async function drop(page: Page, name: string, content: string): Promise<void> {
  const isTaken = (file: { name: string; content: string }) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([file.content], file.name));
    return !document.body.dispatchEvent(
      new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
    );
  };
  await expect.poll(() => page.evaluate(isTaken, { name, content })).toBe(true);
}

export async function typeMove(page: Page, move: string): Promise<void> {
  const field = page.getByRole('textbox', { name: 'Type a move' });
  await field.fill(move);
  await field.press('Enter');
}

export async function expectParameter(page: Page, name: string, value: string | null): Promise<void> {
  await expect.poll(() => addressOf(page).searchParams.get(name)).toBe(value);
}
