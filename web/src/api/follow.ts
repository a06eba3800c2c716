import { request } from './client';
import { ApiError, readLines } from './http';
import type { Frame } from './schema';
import type { Watcher } from './watch';

/** Follows a room of the static site, whose frames come as a stream that cannot be lost. */
export function followRoom(id: string, watcher: Watcher): { stop: () => void } {
  const stopped = new AbortController();
  const { signal } = stopped;
  async function follow(): Promise<void> {
    const response = await request('GET /rooms/{id}/socket', { path: { id }, signal });
    watcher.onConnection('open');
    for await (const { room } of readLines<Frame>(response, signal)) if (room) watcher.onRoom(room);
  }
  watcher.onConnection('connecting');
  follow().catch((error: unknown) => {
    if (error instanceof ApiError) watcher.onGone(error);
  });
  return { stop: () => stopped.abort() };
}
