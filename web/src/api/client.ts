// Calls an operation by its route, with the types that schema.d.ts gives it.
import { readFile, readJSON, readLines, send, type Options } from './http';
import type { paths } from './schema';

type Method = 'get' | 'post' | 'delete';

/** Every operation, by a route such as "GET /rooms/{id}". */
type Operations = {
  [M in Method]: {
    [P in keyof paths as paths[P] extends Record<M, object> ? `${Uppercase<M>} ${P}` : never]: paths[P][M];
  };
} extends infer ByMethod extends Record<Method, unknown>
  ? ByMethod['get'] & ByMethod['post'] & ByMethod['delete']
  : never;

type Route = keyof Operations;

type Body<Operation> = Operation extends { requestBody: { content: infer Content } }
  ? { body: Content extends { 'application/json': infer Value } ? Value : Blob }
  : { body?: never };

type Request<R extends Route> = Operations[R] extends { parameters: infer Parameters }
  ? Omit<Parameters, 'header' | 'cookie'> & Body<Operations[R]> & { signal?: AbortSignal }
  : never;

type Answer<R extends Route, MediaType extends string> = Operations[R] extends { responses: infer Responses }
  ? Responses[keyof Responses & (200 | 201)] extends { content: Record<MediaType, infer Value> }
    ? Value
    : never
  : never;

type Untyped = Options & { path?: Record<string, string> };

/** Throws an ApiError unless the operation succeeds or is aborted. */
export function request<R extends Route>(route: R, given: Request<R>): Promise<Response> {
  const options = given as Untyped;
  const [method = '', pattern = ''] = route.split(' ');
  const path = pattern.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(options.path?.[name] ?? ''),
  );
  return send(method, path, options);
}

export async function call<R extends Route>(
  route: R,
  given: Request<R>,
): Promise<Answer<R, 'application/json'>> {
  return readJSON(await request(route, given), given.signal);
}

/** Abort the signal to stop the work behind a stream. */
export async function* stream<R extends Route>(
  route: R,
  given: Request<R>,
): AsyncGenerator<Answer<R, 'application/jsonl'> & object> {
  yield* readLines(await request(route, given), given.signal);
}

export async function download<R extends Route>(route: R, given: Request<R>): Promise<File> {
  return readFile(await request(route, given));
}
