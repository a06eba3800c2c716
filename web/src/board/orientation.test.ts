import { expect, test } from 'vitest';
import { isMirrored, mirrored, orient, turned, upright } from './orientation';

const rows = [
  [1, 2, 3],
  [4, 5, 6],
];

test.each([
  [turned(upright), '41 52 63', false],
  [turned(turned(upright)), '654 321', false],
  [mirrored(upright), '321 654', true],
  [mirrored(turned(upright)), '14 25 36', true],
  [turned(mirrored(upright)), '63 52 41', true],
])('%o lays the cells out as %s', (seen, want, isMirror) => {
  const lines = orient(rows, seen).map((row) => row.join(''));
  expect([lines.join(' '), isMirrored(seen)]).toEqual([want, isMirror]);
});
