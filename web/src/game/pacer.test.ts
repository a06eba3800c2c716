import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Room } from '../api';
import { Pacer } from './pacer';

vi.mock('../shell/settings', () => ({ motionIsReduced: () => false }));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The plies that are shown at once of a game in which the second seat is a computer. */
function show(plies: number, left_ms: number | null): number[] {
  const shown: number[] = [];
  const pacer = new Pacer(({ room }) => shown.push(room.turns.length));
  const seats = [1, 2].map((seat) => ({ seat, computer: seat === 2, left_ms }));
  for (let ply = 0; ply <= plies; ply++)
    pacer.add({
      round: 1,
      story: [] as string[],
      turns: Array<number>(ply).fill(1),
      actor: (ply % 2) + 1,
      seats,
    } as Room);
  return shown;
}

test("a computer's instant reply waits until the move before has been seen", () => {
  const shown = show(2, null);
  expect(shown).toEqual([0, 1]);
  vi.runAllTimers();
  expect(shown).toEqual([0, 1, 2]);
});

test('nothing waits while a clock runs', () => {
  expect(show(2, 60_000)).toEqual([0, 1, 2]);
});

test('the page never falls far behind', () => {
  expect(show(9, null).at(-1)).toBeGreaterThanOrEqual(6);
});
