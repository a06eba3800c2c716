import { useMemo } from 'preact/hooks';
import { closeUndo } from '../../components/UndoNotice';
import { t } from '../../shell/words';
import { countIn, discard, type Parameters } from '../address';
import {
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

/** The variations in an address: `moves` is the written tree, and `at` counts to the move on the board. */
export function useTree(query: URLSearchParams, change: (changes: Parameters) => void) {
  const text = query.get('moves') ?? '';
  const paths = useMemo(() => pathsIn(text), [text]);
  const tree = useMemo(() => readTree(text), [text]);
  const at = countIn(query, 'at', paths.length);
  const path = at === undefined ? lineThrough(tree, []) : (paths[at - 1] ?? []);

  const written = (next: Branch[], shown: Path): Parameters => {
    const moves = writeTree(next);
    const isEnd = keyOf(shown) === keyOf(lineThrough(next, []));
    return { moves, at: isEnd ? undefined : pathsIn(moves).map(keyOf).indexOf(keyOf(shown)) + 1 };
  };
  // A stated result holds only for the main line that it came with.
  const edited = (next: Branch[], shown: Path): Parameters => ({
    ...written(next, shown),
    ...(keyOf(lineThrough(next, [])) !== keyOf(lineThrough(tree, [])) && { result: undefined }),
  });
  const show = (next: Branch[], shown: Path) => {
    // Undoing a deletion now would take this change with it.
    if (writeTree(next) !== writeTree(tree)) closeUndo();
    change(edited(next, shown));
  };
  return {
    tree,
    path,
    line: lineThrough(tree, path),
    isMain: keyOf(lineThrough(tree, []).slice(0, path.length)) === keyOf(path),
    /** Shows the end of a path, which is added if it is new. */
    goTo: (target: Path) => show(withPath(tree, target), target),
    /** Puts the same moves, written in another way, in the tree's place. */
    rewrite: (same: Branch[], shown: Path) => change(written(same, shown)),
    promote: () => show(promoted(tree, path), path),
    remove: () =>
      discard(t('studio.analysis.removed'), query, edited(withoutLast(tree, path), path.slice(0, -1))),
  };
}
