import { expect, test } from 'vitest';
import { toggleGlyph, toggleLabel } from '../analysis/notes';
import { promoted, readTree, withNote, withoutLast, withPath, type Lines } from '../analysis/tree';
import { twinsIn } from '../analysis/useTwins';
import { editsBetween } from './edits';

const plain: Lines = { tree: readTree('f5 d6 (f6 e6) (f4) c3') };
const noted = withNote(plain, ['f5', 'f6'], { ply: 2, comment: 'Diagonal' });

test('each change is one small edit', () => {
  const edits = (tree: Lines['tree']) => editsBetween(plain, { tree });
  expect(edits(readTree('f5 d6 (f6 e6) (f4) c3'))).toEqual([]);
  expect(edits(withPath(plain.tree, ['f5', 'f4', 'e3', 'f6']))).toMatchObject([
    { op: 'add', path: ['f5', 'f4', 'e3'], line: { moves: ['f6'] } },
  ]);
  expect(edits(promoted(plain.tree, ['f5', 'f4']))).toEqual([
    { op: 'order', path: ['f5'], moves: ['f4', 'd6', 'f6'] },
  ]);
  expect(editsBetween(plain, noted)).toEqual([
    { op: 'note', path: ['f5', 'f6'], note: { ply: 2, comment: 'Diagonal' }, was: { ply: 0 } },
  ]);
});

test('a deletion tells what it saw, and its undoing gives the line its place back', () => {
  const cut = { tree: withoutLast(noted.tree, ['f5', 'f6']) };
  const line = { moves: ['e6'], notes: [{ ply: 0, comment: 'Diagonal' }] };
  expect(editsBetween(noted, cut)).toMatchObject([{ op: 'remove', path: ['f5', 'f6'], line }]);
  expect(editsBetween(cut, noted)).toMatchObject([
    { op: 'add', path: ['f5', 'f6'], line },
    { op: 'order', path: ['f5'], moves: ['d6', 'f6', 'f4'] },
  ]);
});

test('a move has one judgement, and labels count on', () => {
  expect([1, 201, 4].reduce(toggleGlyph, { ply: 0 }).glyphs).toEqual([201, 4]);
  const labelled = ['a1', 'b1', 'a1', 'c1', 'd1'].reduce(
    (note, cell) => toggleLabel(note, cell, 'A'),
    toggleLabel({ ply: 0 }, 'h8', '△'),
  );
  expect(labelled.labels?.map(({ cell, text }) => cell + text)).toEqual(['h8△', 'b1B', 'c1A', 'd1C']);
});

test('nodes are numbered from the start, each before what follows it', () => {
  const group = [3, 5].map((node) => ({ node, copy: 0 }));
  expect([...twinsIn(plain.tree, [group]).keys()]).toEqual(['f5 d6 c3', 'f5 f6 e6']);
});
