import type { Room } from '../api';

/** What has happened since the viewer last moved. To a spectator, that is the last change. */
export interface Recent {
  story: string[];
  /** The cells of the others' moves. */
  cells: number[];
  /** Whether the story begins with the viewer's own move, which gives way to what follows. */
  own?: boolean;
}

export const nothingRecent: Recent = { story: [], cells: [] };

/** The sentences about a room's last change. Its status and its offers have places of their own. */
export function storyOf(room: Room): string[] {
  return room.story.filter((sentence) => sentence !== room.status && sentence !== room.closed_offer);
}

export function recentAfter(recent: Recent, before: Room | undefined, room: Room): Recent {
  const story = storyOf(room);
  const added = room.turns.length - (before?.turns.length ?? 0);
  if (room.round !== before?.round || added < 0) return { story, cells: [] };
  if (added === 0 && story.length === 0) return recent;
  if (before.seats[before.actor - 1]?.mine) return { story, cells: [], own: true };
  if (!room.seats.some((seat) => seat.mine)) return { story, cells: [] };
  return {
    story: [...recent.story.slice(recent.own ? 1 : 0), ...story],
    cells: added > 0 && room.board.last ? [...recent.cells, room.board.last.cell] : recent.cells,
  };
}
