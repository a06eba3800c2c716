// The API as the page uses it. Its types are generated from Go's: see internal/service.
import { call, download, request, stream } from './client';
import type * as api from './schema';

export { act } from './act';
export { ApiError, setLanguage } from './http';
export type * from './schema';
export { watchRoom, type Connection } from './watch';

/** Call this first: it also gives the browser the cookie that holds its seats. */
export const getSite = () => call('GET /site', {});
export const getWords = (areas: string[]) => call('GET /words', { query: { areas: areas.join(',') } });
export const setShared = (shared: boolean) => call(shared ? 'POST /share' : 'DELETE /share', {});

export const createRoom = (body: api.Setup) => call('POST /rooms', { body });
export const listRooms = async () => (await call('GET /rooms', {})).rooms;
export const closeRoom = (id: string) => request('DELETE /rooms/{id}', { path: { id } });
export const getHint = ({ id }: api.Room) => call('POST /rooms/{id}/hint', { path: { id } });

export const getScene = (body: api.BoardRequest, signal?: AbortSignal) =>
  call('POST /board', { body, signal });
export const analyze = (body: api.AnalysisRequest, signal: AbortSignal) =>
  stream('POST /analysis', { body, signal });
export const explore = async (body: api.ExploreRequest, signal: AbortSignal) =>
  (await call('POST /explorer', { body, signal })).moves;

/** A game of the library, or any other. */
export type Reviewed = { id: string } | api.ReviewRequest;

export const review = (game: Reviewed, signal: AbortSignal) =>
  'id' in game
    ? stream('POST /library/{id}/review', { path: game, signal })
    : stream('POST /review', { body: game, signal });

export const listCollections = async (signal: AbortSignal) =>
  (await call('GET /puzzles', { signal })).collections;
export const getCollection = (game: string, signal: AbortSignal) =>
  call('GET /puzzles/{game}', { path: { game }, signal });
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
  call('GET /library', { query, signal });
export const listStandings = async (query: api.Filter, signal: AbortSignal) =>
  (await call('GET /standings', { query, signal })).players;
export const getGame = (id: string, signal: AbortSignal) =>
  call('GET /library/{id}', { path: { id }, signal });
export const deleteGame = (id: number) => request('DELETE /library/{id}', { path: { id: String(id) } });
export const resumeGame = (id: number) => call('POST /library/{id}/room', { path: { id: String(id) } });

function upload(body: Blob, game?: string) {
  return { body, query: { game, name: body instanceof File ? body.name : undefined } };
}

export const readGames = (content: Blob, game?: string) => call('POST /read', upload(content, game));
export const importGames = (content: Blob, game?: string) => call('POST /library', upload(content, game));
export const exportGames = (query: api.ExportRequest) => download('GET /export', { query });
export const convert = (record: api.GameRecord, format: string) =>
  download('POST /convert', { body: new Blob([JSON.stringify(record)]), query: { format } });
