import { useMemo, useState } from 'preact/hooks';
import { closeUndo, offerUndo } from '../../components/UndoNotice';
import { t } from '../../shell/words';
import { countIn, discard, type Parameters } from '../address';
import type { Annotated } from './records';
import {
  branchAt,
  keyOf,
  lineThrough,
  pathsIn,
  promoted,
  readTree,
  withoutLast,
  withPath,
  writeTree,
  type Branch,
  type Path,
} from './tree';

export type Variations = ReturnType<typeof useTree>;

/**
 * The variations in an address: `moves` is the written tree, and `at` counts to the move on the board.
 * A record's tree may be far too large for that. It is kept here, and the address has only the line in hand.
 */
export function useTree(query: URLSearchParams, change: (changes: Parameters) => void, record?: Annotated) {
  const [kept, keep] = useState(record?.tree ?? []);
  const text = query.get('moves') ?? '';
  const paths = useMemo(() => pathsIn(text), [text]);
  const tree = useMemo(() => readTree(text, kept), [text, kept]);
  const at = countIn(query, 'at', paths.length);
  const end = record ? (paths.at(-1) ?? []) : lineThrough(tree, []);
  const path = at === undefined ? end : (paths[at - 1] ?? []);

  const written = (next: Branch[], shown: Path): Parameters => {
    if (record) return { moves: keyOf(lineThrough(next, shown)), at: shown.length };
    const moves = writeTree(next);
    const isEnd = keyOf(shown) === keyOf(lineThrough(next, []));
    return { moves, at: isEnd ? undefined : pathsIn(moves).map(keyOf).indexOf(keyOf(shown)) + 1 };
  };
  // A stated result holds only for the main line that it came with.
  const edited = (next: Branch[], shown: Path): Parameters => ({
    ...written(next, shown),
    ...(keyOf(lineThrough(next, [])) !== keyOf(lineThrough(tree, [])) && { result: undefined }),
  });
  const put = (next: Branch[], changes: Parameters) => {
    if (record) keep(next);
    change(changes);
  };
  const show = (next: Branch[], shown: Path) => {
    // Undoing a deletion now would take this change with it.
    if (next !== tree) closeUndo();
    put(next, edited(next, shown));
  };
  const remove = () => {
    const next = withoutLast(tree, path);
    const text = t('studio.analysis.removed');
    if (record) {
      show(next, path.slice(0, -1));
      offerUndo({ text, undo: () => put(tree, Object.fromEntries(query)) });
    } else {
      discard(text, query, edited(next, path.slice(0, -1)));
    }
  };
  return {
    record,
    tree,
    path,
    line: lineThrough(tree, path),
    /** The note on the position on the board. */
    note: path.length > 0 ? branchAt(tree, path)?.note : record?.note,
    isMain: keyOf(lineThrough(tree, []).slice(0, path.length)) === keyOf(path),
    /** Shows the end of a path, which is added if it is new. */
    goTo: (target: Path) => show(withPath(tree, target), target),
    /** Puts the same moves, written in another way, in the tree's place. */
    rewrite: (same: Branch[], shown: Path) => put(same, written(same, shown)),
    promote: () => show(promoted(tree, path), path),
    remove,
  };
}
