import { useMemo, useState } from 'preact/hooks';
import type { Note } from '../../api';
import { closeUndo, offerUndo } from '../../components/UndoNotice';
import { t } from '../../shell/words';
import { countIn, discard, type Parameters } from '../address';
import type { StudyFile } from '../studies/StudyFile';
import type { Annotated } from './records';
import {
  keyOf,
  lineThrough,
  pathsIn,
  placeIn,
  promoted,
  readTree,
  withoutLast,
  withPath,
  writeTree,
  type Branch,
  type Path,
} from './tree';

/** A tree with a place in it, and the ways to change either. */
export interface Variations extends ReturnType<typeof placeIn> {
  record?: Annotated;
  /** Shows the end of a path, which is added if it is new. */
  goTo: (target: Path) => void;
  /** Puts the same moves, written in another way, in the tree's place. */
  rewrite: (same: Branch[], shown: Path) => void;
  promote: () => void;
  remove: () => void;
  /** Only one's own study has the rest. */
  study?: StudyFile;
  annotate?: (note: Note, isTyping?: boolean) => void;
  undo?: () => Promise<void>;
  redo?: () => Promise<void>;
}

/**
 * The variations in an address: `moves` is the written tree, and `at` counts to the move on the board.
 * A record's tree may be far too large for that. It is kept here, and the address has only the line in hand.
 */
export function useTree(
  query: URLSearchParams,
  change: (changes: Parameters) => void,
  record?: Annotated,
): Variations {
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
  const showWithUndo = (next: Branch[], shown: Path, text: string) => {
    if (record) {
      show(next, shown);
      offerUndo({ text, undo: () => put(tree, Object.fromEntries(query)) });
    } else {
      discard(text, query, edited(next, shown));
    }
  };
  return {
    ...placeIn({ tree, note: record?.note }, path),
    record,
    goTo: (target) => show(withPath(tree, target), target),
    rewrite: (same, shown) => put(same, written(same, shown)),
    promote: () => showWithUndo(promoted(tree, path), path, t('studio.analysis.promoted')),
    remove: () => showWithUndo(withoutLast(tree, path), path.slice(0, -1), t('studio.analysis.removed')),
  };
}
