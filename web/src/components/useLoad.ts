import { useEffect, useState } from 'preact/hooks';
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
  return { ...loaded, reload: () => setReloads((before) => before + 1) };
}
