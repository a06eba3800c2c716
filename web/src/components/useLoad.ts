import { useCallback, useEffect, useState } from 'preact/hooks';
import { errorText } from './Notice';

export interface Loaded<T> {
  /** The newest value; it stays while the next one loads. */
  value?: T;
  error?: string;
}

/** Loads now and whenever the function changes, so wrap it in useCallback. A stale load is aborted. */
export function useLoad<T>(load: (signal: AbortSignal) => Promise<T>): Loaded<T> & { reload: () => void } {
  const [reloads, setReloads] = useState(0);
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    load(signal).then(
      (value) => {
        if (!signal.aborted) setLoaded({ value });
      },
      (error: unknown) => {
        if (!signal.aborted) setLoaded(({ value }) => ({ value, error: errorText(error) }));
      },
    );
    return () => controller.abort();
  }, [load, reloads]);
  return { ...loaded, reload: useCallback(() => setReloads((before) => before + 1), []) };
}

/** As useLoad, and loads again so many milliseconds after each answer, unless the tab is hidden. */
export function usePolled<T>(load: (signal: AbortSignal) => Promise<T>, spacing: number) {
  const loaded = useLoad(load);
  const { value, error, reload } = loaded;
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), spacing);
    return () => clearInterval(timer);
  }, [value, error, reload, spacing]);
  return loaded;
}
