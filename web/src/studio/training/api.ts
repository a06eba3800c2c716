import type { DrillAnswer, DrillRequest } from '../../api';
import { call, request } from '../../api/client';

export const getTraining = (game: string | undefined, signal: AbortSignal) =>
  call('GET /training', { query: { game }, signal });
export const getSide = (id: string, signal: AbortSignal) =>
  call('GET /library/{id}/side', { path: { id }, signal });
export const chooseSide = (id: string, seat: number) =>
  request('POST /library/{id}/side', { path: { id }, body: { seat } });

export const getDrill = (id: string, signal: AbortSignal) =>
  call('GET /studies/{id}/drill', { path: { id }, signal });
export const beginLine = (id: string, body: DrillRequest, signal: AbortSignal) =>
  call('POST /studies/{id}/drill', { path: { id }, body, signal });
export const answerDrill = (id: string, body: DrillAnswer) =>
  call('POST /studies/{id}/drill/answer', { path: { id }, body });
