import type { GameRecord, Scene } from '../../api';
import { createStudy, editStudy } from '../../api/studies';
import { navigate } from '../../shell/router';
import { link, type Heading } from '../address';
import { annotatedOf, lineOf } from '../analysis/records';
import { keyOf, type Path } from '../analysis/tree';
import type { Variations } from '../analysis/useTree';
import { editsBetween } from './edits';

export function studyLink(id: string, path: Path = []): string {
  return link(`/studies/${id}`, { moves: keyOf(path) });
}

/** The record of a game that has no moves yet. The server finds out whether those that are put into it end the game. */
export function recordFrom({ game, start, colours }: Scene, heading: Heading = { names: [] }): GameRecord {
  const { names, date, event, round, site } = heading;
  const players = colours.map((_, index) => ({ name: names[index] ?? '' }));
  return { format: 1, game, start, moves: [], players, over: false, winner: null, date, event, round, site };
}

/** Makes a study of what is on the analysis board, and goes on there. */
export async function saveBoard(scene: Scene, { tree, path, record }: Variations, heading: Heading) {
  // A record knows more than its moves, so it goes first and the changes follow.
  const { id, revision } = await (record
    ? createStudy(record.source, { title: record.name })
    : createStudy({ ...recordFrom(scene, heading), ...lineOf(tree) }, { result: heading.result }));
  const edits = record ? editsBetween(annotatedOf(record.source), { tree, note: record.note }) : [];
  if (edits.length > 0) await editStudy(id, { edits, revision });
  navigate(studyLink(id, path));
}
