import { call } from './client';
import { ApiError, openSocket } from './http';
import type { Frame, Room } from './schema';

export type Connection = 'connecting' | 'open' | 'reconnecting';

export interface Watcher {
  /** Gets the whole room on connecting, and after every change. */
  onRoom: (room: Room) => void;
  onConnection: (connection: Connection) => void;
  /** The room does not exist or is not the viewer's to see. Nothing follows. */
  onGone: (error: ApiError) => void;
}

const firstDelay = 250;
const longestDelay = 4000;
/** The server sends "{}" every 20 seconds, so a longer silence is a dead connection. */
const longestSilence = 45_000;
/** While a game is played on a clock, it is never silent for more than 2.5 seconds. */
const longestTimedSilence = 4500;
const connectTimeout = 10_000;

/** Follows a room, through lost connections and restarts of the server, until stop is called. */
export function watchRoom(id: string, watcher: Watcher): { stop: () => void } {
  const stopped = new AbortController();
  const { signal } = stopped;
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let delay = firstDelay;

  function after(wait: number, next: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(next, wait);
  }

  function hangUp(): void {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function connect(): void {
    hangUp();
    let open = false;
    let timed = false;
    socket = openSocket(`/rooms/${encodeURIComponent(id)}/socket`);
    socket.onmessage = (event: MessageEvent<string>) => {
      const { room } = JSON.parse(event.data) as Frame;
      if (room) timed = room.phase === 'playing' && room.seats.some((seat) => seat.left_ms !== null);
      after(timed ? longestTimedSilence : longestSilence, lost);
      if (!open) watcher.onConnection('open');
      open = true;
      delay = firstDelay;
      if (room) watcher.onRoom(room);
    };
    socket.onclose = () => {
      lost();
      if (!open) askWhy();
    };
    after(connectTimeout, lost);
  }

  function lost(): void {
    hangUp();
    watcher.onConnection('reconnecting');
    // Chance spreads the return of all the players of a restarted server.
    after(delay * (0.5 + Math.random()), connect);
    delay = Math.min(delay * 2, longestDelay);
  }

  // A browser does not tell why a socket was refused.
  function askWhy(): void {
    call('GET /rooms/{id}', { path: { id }, signal }).catch((error: unknown) => {
      if (!(error instanceof ApiError) || !['not-found', 'forbidden'].includes(error.code)) return;
      stopped.abort();
      watcher.onGone(error);
    });
  }

  signal.addEventListener('abort', hangUp);
  addEventListener('offline', lost, { signal });
  addEventListener('online', connect, { signal });
  watcher.onConnection('connecting');
  connect();
  return { stop: () => stopped.abort() };
}
