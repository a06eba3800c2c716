// The API as the page uses it. Its types are generated from Go's: see internal/service.
import { isStatic } from '../mode';
import { call, download, request, stream } from './client';
import { followRoom } from './follow';
import type * as api from './schema';
import { watchRoom as watchSocket } from './watch';

export { act } from './act';
export { ApiError, setLanguage } from './http';
export type * from './schema';
export type { Connection } from './watch';

/** Dates are the viewer's. */
export const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone.replace('Etc/Unknown', 'UTC');

/** Call this first: it also gives the browser the cookie that holds its seats. */
export const getSite = () => call('GET /site', {});
export const getWords = (areas: string[]) => call('GET /words', { query: { areas: areas.join(',') } });
export const setShared = (shared: boolean) => call(shared ? 'POST /share' : 'DELETE /share', {});

export const watchRoom = isStatic ? followRoom : watchSocket;
export const createRoom = (body: api.Setup) => call('POST /rooms', { body });
export const listRooms = async () => (await call('GET /rooms', {})).rooms;
export const closeRoom = (id: string) => request('DELETE /rooms/{id}', { path: { id } });
export const getHint = ({ id }: api.Room) => call('POST /rooms/{id}/hint', { path: { id } });
export const getWarning = async ({ id }: api.Room, move: string) =>
  (await call('POST /rooms/{id}/coach', { path: { id }, body: { move } })).warning;
export const getLevelOffer = async (id: string, signal: AbortSignal) =>
  (await call('GET /rooms/{id}/level', { path: { id }, signal })).offer;

export const getScene = (body: api.BoardRequest, signal?: AbortSignal) =>
  call('POST /board', { body, signal });
export const analyze = (body: api.AnalysisRequest, signal: AbortSignal) =>
  stream('POST /analysis', { body, signal });
export const getTreeValues = (body: api.TreeRequest, signal: AbortSignal) =>
  call('POST /tree/values', { body, signal });
export const deepenTree = (body: api.TreeRequest, signal: AbortSignal) =>
  call('POST /tree/deepen', { body, signal });
export const explore = (body: api.ExploreRequest, signal: AbortSignal) =>
  call('POST /explorer', { body: { ...body, zone }, signal });

/** A game of the library, or any other. */
export type Reviewed = { id: string } | api.ReviewRequest;

export const review = (game: Reviewed, signal: AbortSignal) =>
  'id' in game
    ? stream('POST /library/{id}/review', { path: game, signal })
    : stream('POST /review', { body: game, signal });

export const listCollections = async (signal: AbortSignal) =>
  (await call('GET /puzzles', { query: { zone }, signal })).collections;
export const getCollection = (game: string, signal: AbortSignal) =>
  call('GET /puzzles/{game}', { path: { game }, query: { zone }, signal });
export const listCourses = async (signal: AbortSignal) => (await call('GET /lessons', { signal })).courses;
export const listGoals = async (game: string, signal: AbortSignal) =>
  (await call('GET /goals', { query: { game }, signal })).goals;
export const getPuzzle = (body: api.Attempt, signal?: AbortSignal) => call('POST /puzzle', { body, signal });
export const answerPuzzle = (attempt: api.Attempt, move: string, signal: AbortSignal) =>
  call('POST /puzzle/answer', { body: { ...attempt, move }, signal });
export const getPuzzleHint = (attempt: api.Attempt, step: number, signal: AbortSignal) =>
  call('POST /puzzle/hint', { body: { ...attempt, step }, signal });
export const getSolution = (body: api.Attempt, signal: AbortSignal) =>
  call('POST /puzzle/solution', { body, signal });

export const listGames = (query: api.PageRequest, signal: AbortSignal) =>
  call('GET /library', { query: { ...query, zone }, signal });
export const listStandings = async (query: api.Filter, signal: AbortSignal) =>
  (await call('GET /standings', { query: { ...query, zone }, signal })).players;
export const listOpenings = async (query: api.Filter, signal: AbortSignal) =>
  (await call('GET /repertoire', { query: { ...query, zone }, signal })).openings;
export const getGame = (id: string, signal: AbortSignal) =>
  call('GET /library/{id}', { path: { id }, signal });
export const deleteGame = (id: number) => request('DELETE /library/{id}', { path: { id: String(id) } });
export const deleteListed = (query: api.DeleteRequest) =>
  call('DELETE /library', { query: { ...query, zone } });
export const resumeGame = (id: number) => call('POST /library/{id}/room', { path: { id: String(id) } });

/** A file or pasted text, with what was chosen for it and the name files that it may need. */
export interface Upload {
  content: Blob;
  game?: string;
  encoding?: string;
  from?: string;
  beside: File[];
}

/** Pasted text is UTF-8, whatever it says of itself. */
function upload({ content, game, encoding, from, beside }: Upload) {
  const file = content instanceof File ? { name: content.name, encoding } : { encoding: 'utf-8' };
  return {
    body: new Blob([...beside, content]),
    query: { ...file, game, from, beside: beside.map(({ name, size }) => `${name}:${size}`).join('/') },
  };
}

export const readGames = (file: Upload, signal: AbortSignal) =>
  call('POST /read', { ...upload(file), signal });
export const previewImport = (file: Upload, signal: AbortSignal) =>
  call('POST /library/preview', { ...upload(file), signal });
export function importGames(file: Upload, name: string) {
  const { body, query } = upload(file);
  return call('POST /library', { body, query: { ...query, import: name } });
}
export const undoImport = (name: string) => call('DELETE /imports/{name}', { path: { name } });
export const summarizeExport = (query: api.ExportRequest) =>
  call('GET /export/summary', { query: { ...query, zone } });
export const exportGames = (query: api.ExportRequest) =>
  download('GET /export', { query: { ...query, zone } });
export const convert = (record: api.GameRecord, format: string, result?: string, style?: string) =>
  download('POST /convert', {
    body: new Blob([JSON.stringify(record)]),
    query: { format, result, style, zone },
  });
