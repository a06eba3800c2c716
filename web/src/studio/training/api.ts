import { call, request } from '../../api/client';

export const getTraining = (game: string | undefined, signal: AbortSignal) =>
  call('GET /training', { query: { game }, signal });
export const getSide = (id: string, signal: AbortSignal) =>
  call('GET /library/{id}/side', { path: { id }, signal });
export const chooseSide = (id: string, seat: number) =>
  request('POST /library/{id}/side', { path: { id }, body: { seat } });
