/** A move and all that was tried after it. The first of a list is the main line. */
export interface Branch {
  move: string;
  next: Branch[];
}

/** The moves from the start to some place in a tree. */
export type Path = string[];

/** The moves that were tried at the end of a path. */
export function branchesAt(tree: Branch[], path: Path): Branch[] {
  return path.reduce((branches, move) => branches.find((branch) => branch.move === move)?.next ?? [], tree);
}

/** The tree with a path in it, as the last variation where it is new. */
export function withPath(tree: Branch[], [move, ...rest]: Path): Branch[] {
  if (move === undefined) return tree;
  const grown = tree.some((branch) => branch.move === move) ? tree : [...tree, { move, next: [] }];
  return grown.map((branch) => (branch.move === move ? { move, next: withPath(branch.next, rest) } : branch));
}

/** The tree without a path's last move, and without all that follows it. */
export function withoutLast(tree: Branch[], [move, ...rest]: Path): Branch[] {
  if (rest.length === 0) return tree.filter((branch) => branch.move !== move);
  return tree.map((branch) =>
    branch.move === move ? { move, next: withoutLast(branch.next, rest) } : branch,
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

export function readTree(text: string): Branch[] {
  return pathsIn(text).reduce<Branch[]>(withPath, []);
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
