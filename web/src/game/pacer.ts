import type { Room } from '../api';
import { motionIsReduced } from '../shell/settings';
import { nothingRecent, recentAfter, type Recent } from './recent';

export interface Snapshot {
  room: Room;
  /** When it arrived, by performance.now(); its clocks have run since. */
  at: number;
  recent: Recent;
}

/** Milliseconds: long enough for discs to finish flipping. */
const beat = 550;

/** Hands on a room's snapshots in order, holding back a computer's instant reply until the move before has been seen. */
export class Pacer {
  private readonly waiting: Snapshot[] = [];
  private latest?: Snapshot;
  private shown?: Room;
  private movedAt = -Infinity;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly show: (snapshot: Snapshot) => void) {}

  add(room: Room): void {
    const recent = recentAfter(this.latest?.recent ?? nothingRecent, this.latest?.room, room);
    this.latest = { room, at: performance.now(), recent };
    this.waiting.push(this.latest);
    this.flush();
  }

  /** A move has been drawn just now. */
  noteMove(): void {
    this.movedAt = performance.now();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private flush(): void {
    this.stop();
    for (let next; (next = this.waiting[0]); this.waiting.shift()) {
      const wait = this.movedAt + beat - performance.now();
      if (wait > 0 && this.mayWait(next.room)) {
        this.timer = setTimeout(() => this.flush(), wait);
        return;
      }
      if (this.moverOf(next.room)) this.noteMove();
      this.shown = next.room;
      this.show(next);
    }
  }

  /** The player who made the first move which the room has and the shown one lacks. */
  private moverOf(room: Room) {
    const { shown } = this;
    if (room.round !== shown?.round || room.turns.length <= shown.turns.length) return undefined;
    return shown.seats.find(({ seat }) => seat === shown.actor);
  }

  /** Waiting must cost nobody time on a clock, nor let the page fall far behind. */
  private mayWait(room: Room): boolean {
    const mover = this.moverOf(room);
    const behind = (this.waiting.at(-1)?.room.turns.length ?? 0) - room.turns.length;
    return mover?.computer === true && mover.left_ms === null && behind < 3 && !motionIsReduced();
  }
}
