import type { Note } from '../../api';

/** A move and all that was tried after it. The first of a list is the main line. */
export interface Branch {
  move: string;
  next: Branch[];
  note?: Note;
}

/** A tree, with the note on its start. */
export interface Lines {
  tree: Branch[];
  note?: Note;
}

/** The moves from the start to some place in a tree. */
export type Path = string[];

/** The moves that were tried at the end of a path. */
export function branchesAt(tree: Branch[], path: Path): Branch[] {
  return path.reduce((branches, move) => branches.find((branch) => branch.move === move)?.next ?? [], tree);
}

/** The last move of a path. */
function branchAt(tree: Branch[], path: Path): Branch | undefined {
  return branchesAt(tree, path.slice(0, -1)).find(({ move }) => move === path.at(-1));
}

/** The tree with a path in it, as the last variation where it is new. With a known path it is the very same tree. */
export function withPath(tree: Branch[], [move, ...rest]: Path): Branch[] {
  if (move === undefined) return tree;
  const known = tree.find((branch) => branch.move === move);
  const next = withPath(known?.next ?? [], rest);
  if (!known) return [...tree, { move, next }];
  return next === known.next ? tree : tree.map((branch) => (branch === known ? { ...known, next } : branch));
}

/** As much of a path as the tree holds. */
export function knownPart(tree: Branch[], [move, ...rest]: Path): Path {
  const known = tree.find((branch) => branch.move === move);
  return known ? [known.move, ...knownPart(known.next, rest)] : [];
}

/** The tree with another note at the end of a path. */
export function withNote({ tree, note: own }: Lines, [move, ...rest]: Path, note: Note): Lines {
  if (move === undefined) return { tree, note };
  const annotate = (branch: Branch): Branch => {
    const below = withNote({ tree: branch.next, note: branch.note }, rest, note);
    return { move, next: below.tree, note: below.note };
  };
  return { tree: tree.map((branch) => (branch.move === move ? annotate(branch) : branch)), note: own };
}

/** What there is to know of the end of a path. */
export function placeIn({ tree, note }: Lines, path: Path) {
  return {
    tree,
    path,
    line: lineThrough(tree, path),
    /** The note on the position on the board. */
    note: path.length > 0 ? branchAt(tree, path)?.note : note,
    isMain: keyOf(lineThrough(tree, []).slice(0, path.length)) === keyOf(path),
  };
}

/** Whether a tree has more than so many moves. It counts no further. */
export function exceeds(tree: Branch[], max: number): boolean {
  const seen = [...tree];
  for (const { next } of seen) if (seen.push(...next) > max) return true;
  return false;
}

/** The tree without a path's last move, and without all that follows it. */
export function withoutLast(tree: Branch[], [move, ...rest]: Path): Branch[] {
  if (rest.length === 0) return tree.filter((branch) => branch.move !== move);
  return tree.map((branch) =>
    branch.move === move ? { ...branch, next: withoutLast(branch.next, rest) } : branch,
  );
}

/** The tree in which a path is the main line. */
export function promoted(tree: Branch[], [move, ...rest]: Path): Branch[] {
  const chosen = tree.find((branch) => branch.move === move);
  if (!chosen) return tree;
  return [{ ...chosen, next: promoted(chosen.next, rest) }, ...tree.filter((branch) => branch !== chosen)];
}

/** A path, and the main line that follows it. */
export function lineThrough(tree: Branch[], path: Path): Path {
  const line = [...path];
  for (let [main] = branchesAt(tree, path); main; [main] = main.next) line.push(main.move);
  return line;
}

/** Such as "f5 d6 (f6 e6) c3": a variation stands in brackets after the move that it replaces. */
export function writeTree([main, ...others]: Branch[]): string {
  if (!main) return '';
  return [main.move, ...others.map((other) => `(${writeTree([other])})`), writeTree(main.next)]
    .join(' ')
    .trim();
}

/** The path to each move of a written tree, in the order of writing. */
export function pathsIn(text: string): Path[] {
  const paths: Path[] = [];
  const outer: Path[] = [];
  let path: Path = [];
  for (const [word] of text.matchAll(/[()]|[^\s(),]+/g)) {
    if (word === '(') {
      outer.push(path);
      path = path.slice(0, -1);
    } else if (word === ')') {
      path = outer.pop() ?? path;
    } else {
      path = [...path, word];
      paths.push(path);
    }
  }
  return paths;
}

/** A written tree, which is added to another if one is given. */
export function readTree(text: string, tree: Branch[] = []): Branch[] {
  return pathsIn(text).reduce(withPath, tree);
}

/** The path to the end of each line, the main one first. */
function linesOf(tree: Branch[]): Path[] {
  return tree.flatMap(({ move, next }) =>
    (next.length > 0 ? linesOf(next) : [[]]).map((line) => [move, ...line]),
  );
}

/** The tree with every line as `spell` writes it. Where that fails, a line stays as it is from its first bad move on. */
export async function respelled(tree: Branch[], spell: (path: Path) => Promise<Path>): Promise<Branch[]> {
  const asFarAsLegal = (path: Path): Promise<Path> =>
    spell(path).catch(async (error: unknown) => {
      if (path.length === 0) throw error;
      return [...(await asFarAsLegal(path.slice(0, -1))), ...path.slice(-1)];
    });
  let written: Branch[] = [];
  for (const line of linesOf(tree)) written = withPath(written, await asFarAsLegal(line));
  return written;
}

export function keyOf(path: Path): string {
  return path.join(' ');
}
