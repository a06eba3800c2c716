// The static site's stand-in for a server.
import { proxy, wrap } from 'comlink';
import type { Site } from '../api';
import { keyOf, type Prepared } from './prepared';
import type { Call, Part } from './program';
import { conditions, report } from './state';
import type { Start } from './worker';

const worker = wrap<Start>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }))(
  proxy(report),
);

const preparedIn = import.meta.glob<Prepared>('../../built/answers/*.json', { import: 'default' });
const loaderOf = (language: string) => preparedIn[`../../built/answers/${language}.json`];

/** Answers as `parlor web` would. */
export async function fetchLocally(address: string, init: RequestInit): Promise<Response> {
  const { method = 'GET', signal } = init;
  const url = new URL(address, location.origin);
  const wanted = [url.searchParams.get('lang') ?? '', ...navigator.languages];
  const language = wanted.map((name) => name.replace(/-.*/, '').toLowerCase()).find(loaderOf) ?? 'en';
  url.searchParams.delete('lang');

  const text = typeof init.body === 'string' ? init.body : '';
  const prepared = (await loaderOf(language)?.())?.[keyOf(method, url.pathname + url.search, text)];
  if (prepared) return Response.json(url.pathname.endsWith('/site') ? located(prepared as Site) : prepared);
  if (!conditions.value.ready) {
    const listsRooms = method === 'GET' && url.pathname.endsWith('/rooms');
    if (listsRooms && (await (await worker).isEmpty())) return Response.json({ rooms: [] });
    report({ awaited: true });
  }

  url.searchParams.set('lang', language);
  const body = new Uint8Array(await new Response(init.body).arrayBuffer());
  return serve({ method, address: url.pathname + url.search, body }, signal);
}

/** Links to a view begin with this page's own address. */
function located(site: Site): Site {
  return { ...site, origin: `${location.origin}${location.pathname}#` };
}

let lastCall = 0;

async function serve(call: Call, signal?: AbortSignal | null): Promise<Response> {
  const remote = await worker;
  signal?.throwIfAborted();
  const id = ++lastCall;
  const ended = new AbortController();
  const stop = () => {
    ended.abort();
    void remote.abort(id);
  };
  return new Promise((resolve, reject) => {
    const body = new ReadableStream<Uint8Array>({
      start(stream) {
        const abort = () => {
          stop();
          stream.error(signal?.reason);
          reject(signal?.reason as Error);
        };
        signal?.addEventListener('abort', abort, { signal: ended.signal });

        let begun = false;
        const receive = (part: Part) => {
          if (ended.signal.aborted) return;
          if (!begun) resolve(new Response(body, headOf(part)));
          begun = true;
          stream.enqueue(part.content);
          if (!part.last) return;
          stream.close();
          ended.abort();
        };
        remote.serve(id, call, proxy(receive)).catch(reject);
      },
      cancel: stop,
    });
  });
}

/** The page goes by a refusal's code, and not by its status. */
function headOf({ refused, name, mediaType = '' }: Part): ResponseInit {
  const file = { 'Content-Disposition': `attachment; filename="${name ?? ''}"`, 'Content-Type': mediaType };
  return { status: refused ? 400 : 200, headers: name ? file : {} };
}
