import { useMemo } from 'preact/hooks';

/** The same object for as long as its content stays the same, so that effects can depend on it. */
export function useSteady<T>(value: T): T {
  const text = JSON.stringify(value);
  return useMemo(() => JSON.parse(text) as T, [text]);
}
