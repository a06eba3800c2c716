const root = '/api/v1';

export type ErrorCode =
  | 'invalid'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'too-large'
  | 'too-many'
  | 'busy'
  | 'failed'
  /** No answer came. Only this code has no sentence from the server. */
  | 'unreachable';

/** A refusal, whose message is a whole sentence in the chosen language. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export interface Refusal {
  error: { code: ErrorCode; message: string };
}

type Query = Record<string, string | number | boolean | number[] | undefined>;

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

/** The address of a route. */
export function url(path: string, query: Query = {}): string {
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
  const response = await reach(fetch(url(path, query), request), signal);
  if (response.ok) return response;
  // What a proxy says in the server's place is not JSON, or not ours.
  const { error } = await reach(response.json() as Promise<Partial<Refusal>>, signal);
  if (typeof error?.code !== 'string') throw new ApiError('unreachable', response.statusText);
  throw new ApiError(error.code, error.message);
}

/** Makes a request that is answered with JSON. */
export async function call<Answer>(method: string, path: string, options: Options = {}): Promise<Answer> {
  const response = await send(method, path, options);
  return reach(response.json() as Promise<Answer>, options.signal);
}

/** Posts a request that is answered with one JSON value a line. Abort it to stop the server's work. */
export async function* stream<Line extends object>(path: string, options: Options): AsyncGenerator<Line> {
  const response = await send('POST', path, options);
  if (!response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (let rest = ''; ;) {
      const { done, value } = await reach(reader.read(), options.signal);
      if (done) return;
      const lines = (rest + value).split('\n');
      rest = lines.pop() ?? '';
      for (const text of lines) yield unlessRefusal(JSON.parse(text) as Line | Refusal);
    }
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

function unlessRefusal<Line extends object>(line: Line | Refusal): Line {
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
