import { Store } from '../shell/store';

/** How boards lie on the screen: columns and rows may be exchanged, and then either axis reversed. */
export interface Orientation {
  sideways: boolean;
  backwards: boolean;
  upsideDown: boolean;
}

export const upright: Orientation = { sideways: false, backwards: false, upsideDown: false };

/** It holds for the visit, so that a game and its review are seen alike. */
export const orientation = new Store(upright);

/** A quarter turn further, clockwise. */
export function turned({ sideways, backwards, upsideDown }: Orientation): Orientation {
  return { sideways: !sideways, backwards: !upsideDown, upsideDown: backwards };
}

export function mirrored(seen: Orientation): Orientation {
  return { ...seen, backwards: !seen.backwards };
}

/** No turn undoes an odd number of mirrorings. The cube, which has its own turns, takes only this. */
export function isMirrored({ sideways, backwards, upsideDown }: Orientation): boolean {
  return (sideways !== backwards) !== upsideDown;
}

/** Rows of cells, from the top down, as they lie in an orientation. */
export function orient(rows: number[][], { sideways, backwards, upsideDown }: Orientation): number[][] {
  const lines = sideways
    ? (rows[0] ?? []).map((_, column) => rows.flatMap((row) => row[column] ?? []))
    : rows;
  const across = backwards ? lines.map((line) => [...line].reverse()) : lines;
  return upsideDown ? [...across].reverse() : across;
}
