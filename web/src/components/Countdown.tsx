import { useEffect, useState } from 'preact/hooks';

/** Counts down from the time that was left at the moment `at` of performance.now(). */
export function Countdown({ left, at }: { left: number; at: number }) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(Math.ceil((left - (performance.now() - at)) / 1000), 0);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map(Math.floor)
    .slice(seconds < 3600 ? 1 : 0);
  return (
    <b class="countdown" role="timer">
      {parts.map((part, index) => String(part).padStart(index > 0 ? 2 : 1, '0')).join(':')}
    </b>
  );
}
