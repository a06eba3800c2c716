import { act, closeRoom, listRooms, type Room } from '../api';
import { offerUndo } from '../components/UndoNotice';
import { remembered } from '../shell/store';

/** The rooms that have been put away and not yet closed. A page that is unloaded leaves them to the next. */
const pending = remembered<{ stamps: string[] }>('put-away', { stamps: [] });

/** A room in which anything has happened since is no longer the one that was put away. */
function stampOf({ id, round, phase, turns }: Room): string {
  return [id, round, phase, turns.length].join(' ');
}

function forget(stamps: string[]): void {
  pending.set({ stamps: pending.value.stamps.filter((stamp) => !stamps.includes(stamp)) });
}

/** Closes a room once that can no longer be undone. */
export function putAway(room: Room, text: string, onUndo: () => void): void {
  const undo = () => {
    forget([stampOf(room)]);
    onUndo();
  };
  offerUndo({ text, undo, commit: () => void closePutAway() });
  pending.set({ stamps: [...pending.value.stamps, stampOf(room)] });
}

/** A table that others share stays theirs. */
function close(room: Room): Promise<unknown> {
  const verb = room.can.find((allowed) => allowed === 'leave' || allowed === 'end');
  return verb ? act(room, verb) : closeRoom(room.id);
}

/** Closes the rooms that have been put away. One that cannot be closed is simply listed again. */
export async function closePutAway(): Promise<void> {
  const { stamps } = pending.value;
  const rooms = stamps.length > 0 && (await listRooms().catch(() => undefined));
  if (!rooms) return;
  await Promise.allSettled(rooms.filter((room) => stamps.includes(stampOf(room))).map(close));
  forget(stamps);
}
