import { afterEach, expect, test, vi } from 'vitest';
import { watchRoom, type Connection } from './watch';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test.each([
  { left_ms: 60_000, phase: 'playing', silence: 4500 },
  { left_ms: 60_000, phase: 'over', silence: 45_000 },
  { left_ms: null, phase: 'playing', silence: 45_000 },
])(
  'with the clock $left_ms, a game that is $phase is lost after $silence ms',
  ({ left_ms, phase, silence }) => {
    const socket = { close: vi.fn(), onmessage: vi.fn<(event: { data: string }) => void>() };
    vi.useFakeTimers();
    vi.stubGlobal('location', { origin: 'http://localhost' });
    vi.stubGlobal('addEventListener', vi.fn());
    vi.stubGlobal('WebSocket', function () {
      return socket;
    });
    let connection: Connection | undefined;
    const watch = watchRoom('r', {
      onRoom: vi.fn(),
      onGone: vi.fn(),
      onConnection: (now) => (connection = now),
    });

    socket.onmessage({ data: JSON.stringify({ room: { phase, seats: [{ left_ms }] } }) });
    vi.advanceTimersByTime(silence - 1);
    socket.onmessage({ data: '{}' });
    vi.advanceTimersByTime(silence - 1);
    expect(connection).toBe('open');
    vi.advanceTimersByTime(1);
    expect(connection).toBe('reconnecting');
    watch.stop();
  },
);
