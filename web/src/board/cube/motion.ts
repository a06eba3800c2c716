import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { motionIsReduced } from '../../shell/settings';

/** Runs from 0 to 1, slowing at the end, each time the cause changes. Without a cause it is 1. */
export function useProgress(cause: unknown, milliseconds: number): number {
  const [frame, setFrame] = useState({ cause, progress: 1 });
  const first = useRef(true);
  const still = !cause || motionIsReduced();
  useLayoutEffect(() => {
    const skip = first.current || still;
    first.current = false;
    if (skip) return;
    const start = performance.now();
    let request = requestAnimationFrame(function draw() {
      const time = Math.min((performance.now() - start) / milliseconds, 1);
      setFrame({ cause, progress: 1 - (1 - time) ** 3 });
      if (time < 1) request = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(request);
  }, [cause, still, milliseconds]);
  if (still) return 1;
  return frame.cause === cause ? frame.progress : 0;
}

export function between(from: number, to: number, progress: number): number {
  return from + (to - from) * progress;
}
