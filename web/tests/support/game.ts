import type { Locator, Page } from '@playwright/test';
import type { Room, Setup } from '../../src/api';
import { postToProgram } from './site';
import { expect, isStatic } from './test';

export const twoPeople = [
  { spec: 'human', name: 'Ana' },
  { spec: 'human', name: 'Ben' },
];

/** Opens a room without the set-up form, by default for two people at one screen. */
export async function openRoom(page: Page, setup: Partial<Setup> & { game: string }): Promise<void> {
  const room = JSON.parse(await post(page, '/api/v1/rooms', { players: twoPeople, ...setup })) as Room;
  await page.goto(`/game/${room.id}`);
  await expect(page.getByRole('grid')).toBeVisible();
}

async function post(page: Page, path: string, data: object): Promise<string> {
  if (isStatic(page)) {
    await page.goto('/');
    return postToProgram(page, path, data);
  }
  await page.request.get('/api/v1/site');
  const response = await page.request.post(path, { data });
  expect(response.ok(), await response.text()).toBe(true);
  return response.text();
}

/** The cell of a move such as "f5" or "010R". */
export function cell(page: Page, move: string): Locator {
  const name = isPush(move) ? move.slice(0, 3).split('').join(' ') : move;
  return page.locator(`[role=gridcell][aria-label^="${name},"]`);
}

function isPush(move: string): boolean {
  return /^\d/.test(move);
}

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

export function heading(page: Page, name: string | RegExp): Locator {
  return page.getByRole('heading', { name });
}

export function listedMoves(page: Page): Locator {
  return page.locator('.move-list button');
}

/** What a screen reader has been told lately. */
export function announcements(page: Page): Locator {
  return page.getByRole('log');
}

/** Waits until the board offers the move. */
export async function offered(page: Page, move: string): Promise<Locator> {
  const target = cell(page, move).and(page.locator('.playable'));
  await target.waitFor();
  return target;
}

export async function clickMoves(page: Page, moves: string): Promise<void> {
  for (const move of moves.split(' ')) {
    await (await offered(page, move)).click();
    if (isPush(move)) await page.locator(`[data-move="${move}"]`).click();
  }
}

/** Plays with Tab, the arrow keys and Enter alone. */
export async function keyMoves(page: Page, moves: string): Promise<void> {
  const focusedCell = page.locator('[role=gridcell]:focus');
  while ((await focusedCell.count()) === 0) await page.keyboard.press('Tab');
  for (const move of moves.split(' ')) {
    const [rows, columns] = await (await offered(page, move)).evaluate(stepsFromFocus);
    await pressTimes(page, rows < 0 ? 'ArrowUp' : 'ArrowDown', Math.abs(rows));
    await pressTimes(page, columns < 0 ? 'ArrowLeft' : 'ArrowRight', Math.abs(columns));
    await page.keyboard.press('Enter');
    if (!isPush(move)) continue;
    const focusedPush = page.locator('[data-move]:focus');
    while ((await focusedPush.getAttribute('data-move')) !== move) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
  }
}

function stepsFromFocus(target: Element): [rows: number, columns: number] {
  const index = (element?: Element | null) =>
    element?.parentElement ? [...element.parentElement.children].indexOf(element) : 0;
  const focus = document.activeElement;
  return [index(target.parentElement) - index(focus?.parentElement), index(target) - index(focus)];
}

async function pressTimes(page: Page, key: string, times: number): Promise<void> {
  for (let press = 0; press < times; press++) await page.keyboard.press(key);
}

export const host = { spec: 'human', name: 'Ana' };
export const invited = { spec: 'human', invited: true };

export async function sit(guest: Page, link: string, name: string): Promise<Page> {
  await guest.goto(link);
  await guest.getByLabel('Your name').fill(name);
  await button(guest, 'Take a seat').click();
  await expect(guest.locator('.seats')).toContainText(name);
  return guest;
}
