import type { GameRecord, Note, Variation } from '../../api';
import type { Branch, Lines } from './tree';

/** A record's whole tree. */
export interface Annotated extends Lines {
  /** The game's own moves, after which a variation may go on. */
  moves: string[];
  source: GameRecord;
  /** The name of the study that it is, if it is one. */
  name?: string;
}

type Line = Pick<Variation, 'moves' | 'notes' | 'variations'>;

function branchesOf({ moves, notes = [], variations = [] }: Line): Branch[] {
  const levels: Branch[][] = [[]];
  const main = moves.map((move, ply) => {
    const branch: Branch = { move, next: [] };
    levels[ply]?.push(branch);
    levels.push(branch.next);
    return branch;
  });
  for (const note of notes) {
    const branch = main[note.ply - 1];
    if (branch) branch.note = note;
  }
  for (const variation of variations) levels[variation.ply]?.push(...branchesOf(variation));
  return levels[0] ?? [];
}

export function annotatedOf(record: GameRecord): Annotated {
  return {
    tree: branchesOf(record),
    note: record.notes?.find(({ ply }) => ply === 0),
    moves: record.moves,
    source: record,
  };
}

/** A tree as a record holds it. The main line stops after so many plies, and the rest of it is a variation. */
export function lineOf(tree: Branch[], note?: Note, plies = Infinity, withNotes = true): Required<Line> {
  const line: Required<Line> = { moves: [], notes: note ? [note] : [], variations: [] };
  for (let branches = tree; branches.length > 0;) {
    const ply = line.moves.length;
    const main = ply < plies ? branches[0] : undefined;
    for (const other of branches.slice(main ? 1 : 0))
      line.variations.push({ ply, ...lineOf([other], undefined, Infinity, withNotes) });
    if (!main) break;
    line.moves.push(main.move);
    if (main.note && withNotes) line.notes.push({ ...main.note, ply: ply + 1 });
    branches = main.next;
  }
  return line;
}
