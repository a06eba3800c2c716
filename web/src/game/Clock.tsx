import { useEffect, useState } from 'preact/hooks';
import { announce } from '../components/Announcer';
import { playSound } from '../shell/sound';
import { t } from '../shell/words';

/** Below this many milliseconds a clock shows tenths, and warns its owner. */
const lowTime = 10_000;

interface Props {
  /** The time that was left at the moment `at` of performance.now(). */
  left: number;
  at: number;
  running: boolean;
  /** Without a connection, nobody here knows whose clock runs. */
  known: boolean;
  mine: boolean;
  name: string;
}

/** Counts down between snapshots. Only the server says when time is up. */
export function Clock({ left, at, running, known, mine, name }: Props) {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => redraw(performance.now()), 100);
    return () => clearInterval(timer);
  }, [running]);

  const remaining = Math.max(left - (running ? performance.now() - at : 0), 0);
  const low = known && remaining < lowTime;
  const warns = low && mine && running && left >= lowTime;
  useEffect(() => {
    if (!warns) return;
    announce(t('web.game.low-time'));
    playSound('notice');
  }, [warns]);

  return (
    <span
      class="clock"
      role="timer"
      aria-label={t('web.game.clock', { Name: name })}
      data-low={low}
      data-running={running && known}
    >
      {known ? formatTime(remaining) : '–:––'}
    </span>
  );
}

function formatTime(milliseconds: number): string {
  if (milliseconds < lowTime) return `0:0${(Math.floor(milliseconds / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(milliseconds / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours >= 24) return t('web.game.days-left', { Days: Math.floor(hours / 24), Hours: hours % 24 });
  const padded = (count: number) => String(count % 60).padStart(2, '0');
  return hours > 0 ? `${hours}:${padded(minutes)}:${padded(seconds)}` : `${minutes}:${padded(seconds)}`;
}
