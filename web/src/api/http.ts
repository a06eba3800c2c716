// The only file that knows how requests travel.
import type { Code, Refused } from './schema';

const root = '/api/v1';

/** "unreachable" means that no answer came, so only it has no sentence from the server. */
export type ErrorCode = Code | 'unreachable';

/** A refusal, whose message is a whole sentence in the chosen language. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

type Query = Partial<Record<string, string | number | boolean>>;

export interface Options {
  query?: Query;
  /** A Blob is sent as it is, and anything else as JSON. */
  body?: object;
  signal?: AbortSignal;
}

let language = '';

/** Chooses the language of later answers. Without one, the browser's own is used. */
export function setLanguage(code: string): void {
  language = code;
}

type Fetch = (address: string, init: RequestInit) => Promise<Response>;

let carry: Fetch = (address, init) => fetch(address, init);

/** Has something other than a server answer the requests. */
export function setFetch(other: Fetch): void {
  carry = other;
}

/** The address of a route. */
function url(path: string, query: Query = {}): string {
  const search = new URLSearchParams(language ? { lang: language } : {});
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== '') search.set(name, String(value));
  }
  return search.size > 0 ? `${root}${path}?${search.toString()}` : root + path;
}

/** Makes a request, and throws an ApiError unless it succeeds or is aborted. */
export async function send(method: string, path: string, options: Options = {}): Promise<Response> {
  const { query, body, signal } = options;
  const request = { method, signal, body: body instanceof Blob ? body : body && JSON.stringify(body) };
  const response = await reach(carry(url(path, query), request), signal);
  if (response.ok) return response;
  // What a proxy says in the server's place is not JSON, or not ours.
  const { error } = await readJSON<Partial<Refused>>(response, signal);
  if (typeof error?.code !== 'string') throw new ApiError('unreachable', response.statusText);
  throw new ApiError(error.code, error.message);
}

export function openSocket(path: string): WebSocket {
  return new WebSocket(location.origin.replace(/^http/, 'ws') + url(path));
}

export function readJSON<Answer>(response: Response, signal?: AbortSignal): Promise<Answer> {
  return reach(response.json() as Promise<Answer>, signal);
}

export async function readFile(response: Response): Promise<File> {
  const name = /filename="?([^";]+)/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  return new File([await reach(response.blob())], name ?? 'parlor');
}

/** Reads one JSON value a line, and throws the refusal that may end them. */
export async function* readLines<Line extends object>(
  response: Response,
  signal?: AbortSignal,
): AsyncGenerator<Line> {
  if (!response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (let rest = ''; ;) {
      const { done, value } = await reach(reader.read(), signal);
      if (done) return;
      const lines = (rest + value).split('\n');
      rest = lines.pop() ?? '';
      for (const text of lines) yield unlessRefusal(JSON.parse(text) as Line | Refused);
    }
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

function unlessRefusal<Line extends object>(line: Line | Refused): Line {
  if ('error' in line) throw new ApiError(line.error.code, line.error.message);
  return line;
}

async function reach<Value>(pending: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  try {
    return await pending;
  } catch (cause) {
    throw signal?.aborted ? cause : new ApiError('unreachable', String(cause));
  }
}
