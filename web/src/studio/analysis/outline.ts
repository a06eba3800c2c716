import type { TreeRequest } from '../../api';
import { branchesAt, exceeds, keyOf, type Branch, type Path } from './tree';

/** The most branches that the server takes at once. */
export const maxBranches = 2000;

/** The first place on a path after which the tree is small enough for one request. */
export function firstFitting(tree: Branch[], path: Path): Path | undefined {
  for (let ply = 0; ply <= path.length; ply++) {
    const root = path.slice(0, ply);
    if (!exceeds(branchesAt(tree, root), maxBranches)) return root;
  }
  return undefined;
}

/** What follows a place in a tree, as the server takes it, and the key of the path to each branch. */
export function outline(tree: Branch[], root: Path) {
  const branches: NonNullable<TreeRequest['branches']> = [];
  const keys: string[] = [];
  const add = (from: number, path: Path, following: Branch[]) => {
    for (const { move, next } of following) {
      keys.push(keyOf([...path, move]));
      add(branches.push({ from, move }), [...path, move], next);
    }
  };
  add(0, root, branchesAt(tree, root));
  return { branches, keys };
}
