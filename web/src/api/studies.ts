import { zone } from '.';
import { call, download, request } from './client';
import type * as api from './schema';

export const listStudies = async (signal: AbortSignal) => (await call('GET /studies', { signal })).studies;
export const createStudy = (record: api.GameRecord, query: Pick<api.NewStudy, 'title' | 'result'> = {}) =>
  call('POST /studies', { body: new Blob([JSON.stringify(record)]), query });
export const getStudy = (id: string, signal: AbortSignal) =>
  call('GET /studies/{id}', { path: { id }, signal });
export const changeStudy = (id: string, body: api.StudyChange) =>
  call('POST /studies/{id}', { path: { id }, body });
export const editStudy = (id: string, body: api.EditRequest) =>
  call('POST /studies/{id}/edits', { path: { id }, body });
export const deleteStudy = (id: string) => request('DELETE /studies/{id}', { path: { id } });
export const restoreStudy = (id: string) => call('POST /studies/{id}/restore', { path: { id } });
export const exportStudy = (id: string, format: string) =>
  download('GET /studies/{id}/export', { path: { id }, query: { format, zone } });
export const getPuzzleTree = (body: api.Attempt) => call('POST /puzzle/tree', { body });
export const findTranspositions = async (body: api.TwinsRequest, signal: AbortSignal) =>
  (await call('POST /transpositions', { body, signal })).groups;
