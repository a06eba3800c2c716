import { useMemo } from 'preact/hooks';
import { countIn, type Parameters } from '../address';
import {
  keyOf,
  lineThrough,
  pathsIn,
  promoted,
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
  const tree = useMemo(() => paths.reduce<Branch[]>(withPath, []), [paths]);
  const at = countIn(query, 'at', paths.length);
  const path = at === undefined ? lineThrough(tree, []) : (paths[at - 1] ?? []);

  const show = (next: Branch[], shown: Path) => {
    const moves = writeTree(next);
    const isEnd = keyOf(shown) === keyOf(lineThrough(next, []));
    // A stated result holds only for the main line that it came with.
    if (keyOf(lineThrough(next, [])) !== keyOf(lineThrough(tree, []))) change({ result: undefined });
    change({ moves, at: isEnd ? undefined : pathsIn(moves).map(keyOf).indexOf(keyOf(shown)) + 1 });
  };
  return {
    tree,
    path,
    line: lineThrough(tree, path),
    isMain: keyOf(lineThrough(tree, []).slice(0, path.length)) === keyOf(path),
    /** Shows the end of a path, which is added if it is new. */
    goTo: (target: Path) => show(withPath(tree, target), target),
    /** Begins afresh with one line. */
    replace: (only: Path) => show(withPath([], only), only),
    promote: () => show(promoted(tree, path), path),
    remove: () => show(withoutLast(tree, path), path.slice(0, -1)),
  };
}
