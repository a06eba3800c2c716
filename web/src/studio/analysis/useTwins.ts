import { useEffect, useRef, useState } from 'preact/hooks';
import type { Scene, Twin } from '../../api';
import { findTranspositions } from '../../api/studies';
import { lineOf } from './records';
import { keyOf, type Branch, type Path } from './tree';

/** One of the lines that reach a position. Those of one `copy` have the board the same way round. */
export interface TwinLine {
  path: Path;
  copy: number;
}

/** For the key of each path that has twins, all the lines of its group. */
export type Twins = Map<string, TwinLine[]>;

const settling = 400;

/** Turns the server's numbers of nodes into paths. */
export function twinsIn(tree: Branch[], groups: Twin[][]): Twins {
  const wanted = new Map<number, { copy: number; group: TwinLine[] }>();
  for (const twins of groups) {
    const group: TwinLine[] = [];
    for (const { node, copy } of twins) wanted.set(node, { copy, group });
  }
  const found: Twins = new Map();
  let count = 0;
  const visit = (path: Path, next: Branch[]) => {
    const twin = wanted.get(count++);
    twin?.group.push({ path, copy: twin.copy });
    if (twin) found.set(keyOf(path), twin.group);
    for (const branch of next) visit([...path, branch.move], branch.next);
  };
  visit([], tree);
  return found;
}

/** The transpositions and symmetric copies of a tree. After a change, those of the tree before stand for a moment. */
export function useTwins({ game, start }: Scene, tree: Branch[]): Twins {
  const [twins, setTwins] = useState<Twins>(new Map());
  const known = useRef('');
  useEffect(() => {
    const controller = new AbortController();
    const find = async () => {
      const line = { ply: 0, ...lineOf(tree, undefined, Infinity, false) };
      const shape = line.variations.length > 0 ? JSON.stringify(line) : '';
      if (shape === known.current) return;
      const groups = shape ? await findTranspositions({ game, start, line }, controller.signal) : [];
      known.current = shape;
      setTwins(twinsIn(tree, groups));
    };
    // A tree with a mistyped move has none to show; the board gives the reason.
    const timer = setTimeout(() => void find().catch(() => undefined), settling);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [game, start, tree]);
  return twins;
}
