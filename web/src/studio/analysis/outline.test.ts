import { expect, test } from 'vitest';
import { firstFitting, maxBranches, outline } from './outline';
import { readTree } from './tree';

test('each branch names the one that it follows', () => {
  expect(outline(readTree('f5 d6 (f6 e6) c3'), ['f5'])).toEqual({
    branches: [
      { from: 0, move: 'd6' },
      { from: 1, move: 'c3' },
      { from: 0, move: 'f6' },
      { from: 3, move: 'e6' },
    ],
    keys: ['f5 d6', 'f5 d6 c3', 'f5 f6', 'f5 f6 e6'],
  });
});

test('of a large tree, the largest part that fits is taken', () => {
  const wide = Array.from({ length: maxBranches }, (_, index) => ({ move: String(index), next: [] }));
  const tree = [{ move: 'h8', next: wide }];
  expect(firstFitting(wide, ['7'])).toEqual([]);
  expect(firstFitting(tree, ['h8', '7'])).toEqual(['h8']);
  expect(firstFitting(tree, [])).toBeUndefined();
});
