import { useEffect, useState } from 'preact/hooks';
import { ApiError, type TournamentState } from '../api';
import { stream } from '../api/client';
import { errorText } from '../components/Notice';
import type { Loaded } from '../components/useLoad';

const retryMilliseconds = 2000;

/** Follows a tournament until the view is left. The standings stay while a lost connection is tried again. */
export function useTournament(id: string): Loaded<TournamentState> {
  const [loaded, setLoaded] = useState<Loaded<TournamentState>>({});
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    let timer: number | undefined;
    const follow = async () => {
      try {
        for await (const value of stream('GET /tournaments/{id}', { path: { id }, signal }))
          setLoaded({ value });
      } catch (error) {
        if (signal.aborted) return;
        const isFinal = error instanceof ApiError && ['not-found', 'forbidden'].includes(error.code);
        setLoaded(({ value }) => ({ value: isFinal ? undefined : value, error: errorText(error) }));
        if (isFinal) return;
      }
      if (!signal.aborted) timer = window.setTimeout(() => void follow(), retryMilliseconds);
    };
    void follow();
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [id]);
  return loaded;
}
