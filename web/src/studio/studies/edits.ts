import type { Edit, Note } from '../../api';
import { lineOf } from '../analysis/records';
import type { Branch, Lines, Path } from '../analysis/tree';

const noNote: Note = { ply: 0 };

function contentOf({ comment = '', glyphs = [], labels = [] }: Note = noNote): string {
  return JSON.stringify([comment.trim(), glyphs, labels]);
}

function below({ next, note }: Branch) {
  return { ply: 0, ...lineOf(next, note && { ...note, ply: 0 }) };
}

/** The edits that make one tree of another. What the two share is not looked at, so a small change to a large tree is quick. */
export function editsBetween(before: Lines, after: Lines): Edit[] {
  const edits: Edit[] = [];
  const compare = (path: Path, old: Branch, now: Branch) => {
    if (old.note !== now.note && contentOf(old.note) !== contentOf(now.note))
      edits.push({ op: 'note', path, note: now.note ?? noNote, was: old.note ?? noNote });
    if (old.next === now.next) return;
    const expected: string[] = [];
    for (const branch of old.next) {
      const kept = now.next.find(({ move }) => move === branch.move);
      if (!kept) edits.push({ op: 'remove', path: [...path, branch.move], line: below(branch) });
      else if (kept !== branch) compare([...path, branch.move], branch, kept);
      if (kept) expected.push(branch.move);
    }
    for (const branch of now.next.filter(({ move }) => !expected.includes(move))) {
      edits.push({ op: 'add', path: [...path, branch.move], line: below(branch) });
      expected.push(branch.move);
    }
    const moves = now.next.map(({ move }) => move);
    if (moves.some((move, index) => move !== expected[index])) edits.push({ op: 'order', path, moves });
  };
  compare(
    [],
    { move: '', next: before.tree, note: before.note },
    { move: '', next: after.tree, note: after.note },
  );
  return edits;
}
