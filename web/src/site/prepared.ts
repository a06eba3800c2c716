import { showcaseOf } from '../home/showcase';
import type { Site } from '../api';
import { areas } from '../shell/words';
import type { Program } from './program';

/** The program's answers in one language, by their requests. */
export type Prepared = Partial<Record<string, object>>;

export function keyOf(method: string, address: string, body: string): string {
  return `${method} ${address} ${body}`;
}

/** Asks, when the site is built, what the home page will ask, so that it need not wait for the program. */
export async function prepare(program: Program, language: string): Promise<Prepared> {
  const prepared: Prepared = {};
  const ask = async (method: string, path: string, query: Record<string, string> = {}, body = '') => {
    const addressWith = (parameters: Record<string, string>) =>
      `/api/v1${path}${new URL(`http://parlor?${new URLSearchParams(parameters).toString()}`).search}`;
    const call = {
      method,
      address: addressWith({ ...query, lang: language }),
      body: new TextEncoder().encode(body),
    };
    const text = await new Promise<string>((resolve, reject) =>
      program.serve(call, new AbortController().signal, ({ content, refused }) =>
        (refused ? reject : resolve)(new TextDecoder().decode(content)),
      ),
    );
    return (prepared[keyOf(method, addressWith(query), body)] = JSON.parse(text) as object);
  };
  await ask('GET', '/words', { areas: areas.join(',') });
  for (const { name } of ((await ask('GET', '/site')) as Site).games) {
    await ask('POST', '/board', {}, JSON.stringify(showcaseOf(name)));
  }
  return prepared;
}
