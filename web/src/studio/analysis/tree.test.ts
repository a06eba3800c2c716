import { expect, test } from 'vitest';
import { annotatedOf, lineOf } from './records';
import {
  exceeds,
  lineThrough,
  promoted,
  readTree as read,
  respelled,
  withoutLast,
  withPath,
  writeTree,
} from './tree';

const written = 'f5 d6 (f6 e6 (c4)) (f4) c3';

test.each(['', 'f5', 'f5 (e6) d6', written])('"%s" is read and written back', (text) => {
  expect(writeTree(read(text))).toBe(text);
});

test('stray brackets and commas lose no move', () => {
  expect(writeTree(read(') f5, d6 (f6'))).toBe('f5 d6 (f6)');
});

test('a known path changes nothing, and a new one comes last', () => {
  expect(writeTree(withPath(read(written), ['f5', 'f6']))).toBe(written);
  expect(writeTree(withPath(read('f5 d6 (f6)'), ['f5', 'f4']))).toBe('f5 d6 (f6) (f4)');
});

test('promoting makes the whole path the main line', () => {
  expect(writeTree(promoted(read(written), ['f5', 'f6', 'c4']))).toBe('f5 f6 (d6 c3) (f4) c4 (e6)');
});

test('deleting a move takes all that follows it, and a variation moves up', () => {
  expect(writeTree(withoutLast(read(written), ['f5', 'd6']))).toBe('f5 f6 (f4) e6 (c4)');
});

test('a line goes on by the main line of its variation', () => {
  expect(lineThrough(read(written), ['f5', 'f6'])).toEqual(['f5', 'f6', 'e6']);
});

test("a record's lines become a tree and come back, with their notes", () => {
  const note = (ply: number) => ({ ply, comment: `at ${ply}` });
  const inner = { ply: 1, moves: ['c4'], notes: [note(1)], variations: [] };
  const record = {
    moves: ['f5', 'd6'],
    notes: [note(0), note(2)],
    variations: [
      { ply: 1, moves: ['f6', 'e6'], notes: [note(2)], variations: [inner] },
      { ply: 2, moves: ['c3'], notes: [], variations: [] },
    ],
  };
  const { tree, note: first } = annotatedOf({
    ...record,
    format: 1,
    game: '',
    start: '',
    players: [],
    over: false,
    winner: null,
  });
  expect(writeTree(tree)).toBe('f5 d6 (f6 e6 (c4)) c3');
  expect([exceeds(tree, 5), exceeds(tree, 6)]).toEqual([true, false]);
  const edited = withoutLast(withPath(tree, ['f5', 'f6', 'e6', 'f4']), ['f5', 'f6', 'e6', 'f4']);
  expect(lineOf(edited, first, 2)).toEqual(record);
});

test('moves as people type them keep their variations, through a pass and beside a bad move', async () => {
  const spell = (path: string[]) =>
    path.includes('Z9')
      ? Promise.reject(new Error('no such cell'))
      : Promise.resolve(path.flatMap((move) => (move === 'E6' ? ['pass', 'e6'] : move.toLowerCase())));
  expect(writeTree(await respelled(read('F5 D6 (F6 E6) (Z9 A1) C3'), spell))).toBe(
    'f5 d6 (f6 pass e6) (Z9 A1) c3',
  );
});
