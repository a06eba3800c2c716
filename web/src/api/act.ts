import { request } from './client';
import { ApiError, type ErrorCode } from './http';
import type { Action, Room, Verb } from './schema';

const passing: ErrorCode[] = ['unreachable', 'busy', 'failed'];
const retryDelays = [250, 500, 1000, 2000, 4000];
/** A server whose machine has gone neither answers nor hangs up. */
const timeout = 10_000;

async function sendAction({ id }: Room, body: Action): Promise<void> {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(new ApiError('unreachable', 'no answer')), timeout);
  try {
    await request('POST /rooms/{id}/actions', { path: { id }, body, signal: waiting.signal });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Acts on the game as this snapshot shows it; the outcome arrives through watchRoom.
 * A move or a choice is safe to send twice, so it is sent again while the server or its store is away.
 */
export async function act(room: Room, action: Verb, details: Partial<Action> = {}): Promise<void> {
  const body = { action, round: room.round, ply: room.record.moves.length, ...details };
  for (let attempt = 0; ; attempt++) {
    try {
      await sendAction(room, body);
      return;
    } catch (error) {
      const delay = action === 'move' || action === 'decide' ? retryDelays[attempt] : undefined;
      if (delay === undefined || !(error instanceof ApiError) || !passing.includes(error.code)) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
}
