import { afterEach, expect, test, vi } from 'vitest';
import { act, analyze, exportGames, getCollection, getSite, type Room } from '.';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** Answers each request with the next of these. */
function serve(...answers: Response[]) {
  const fetch = vi.fn<(url: string, init: RequestInit) => Promise<Response>>();
  for (const answer of answers) fetch.mockResolvedValueOnce(answer);
  vi.stubGlobal('fetch', fetch);
  return fetch.mock.calls;
}

const refusal = (code: string, status: number) =>
  Response.json({ error: { code, message: 'No.' } }, { status });
const zone = `zone=${encodeURIComponent(new Intl.DateTimeFormat().resolvedOptions().timeZone)}`;
const { signal } = new AbortController();

test('a parameter stays one part of the path', async () => {
  const calls = serve(Response.json({}));
  await getCollection('a/b?c', signal);
  expect(calls[0]?.[0]).toBe(`/api/v1/puzzles/a%2Fb%3Fc?${zone}`);
});

test('a download has the name that the server gave, and its query leaves out what is empty', async () => {
  const calls = serve(
    new Response('f5', { headers: { 'Content-Disposition': 'attachment; filename=parlor.pgn' } }),
  );
  const file = await exportGames({ format: 'pgn', player: 'A&B', game: '' });
  expect([calls[0]?.[0], file.name]).toEqual([
    `/api/v1/export?format=pgn&player=A%26B&${zone}`,
    'parlor.pgn',
  ]);
});

test("a refusal keeps its sentence, and a proxy's page counts as no answer", async () => {
  serve(refusal('forbidden', 403), new Response('<html>', { status: 502 }));
  await expect(getSite()).rejects.toMatchObject({ code: 'forbidden', message: 'No.' });
  await expect(getSite()).rejects.toMatchObject({ code: 'unreachable' });
});

test('a stream may be cut anywhere, and may end in a refusal', async () => {
  const bytes = new TextEncoder().encode(
    '{"best":"黒"}\n{"best":"f5"}\n{"error":{"code":"busy","message":"No."}}\n',
  );
  const body = new ReadableStream({
    start(controller) {
      for (const byte of bytes) controller.enqueue(Uint8Array.of(byte));
      controller.close();
    },
  });
  serve(new Response(body));
  const seen: string[] = [];
  const read = async () => {
    for await (const { best } of analyze({ game: 'othello' }, signal)) seen.push(best);
  };
  await expect(read()).rejects.toMatchObject({ code: 'busy' });
  expect(seen).toEqual(['黒', 'f5']);
});

const room = { id: 'r', round: 2, record: { moves: ['f5'] } } as Room;

test('a move is sent again, for the same moment, while the server is busy', async () => {
  vi.useFakeTimers();
  const calls = serve(refusal('busy', 503), new Response(null, { status: 204 }));
  const sent = act(room, 'move', { move: 'd6' });
  await vi.runAllTimersAsync();
  await sent;
  expect(calls.map(([, { body }]) => body)).toEqual(
    Array(2).fill('{"action":"move","round":2,"ply":1,"move":"d6"}'),
  );
});

test.each([
  ['undo', 'busy'],
  ['move', 'conflict'],
] as const)('%s is not sent again after "%s"', async (verb, code) => {
  const calls = serve(refusal(code, 400));
  await expect(act(room, verb)).rejects.toMatchObject({ code });
  expect(calls).toHaveLength(1);
});
