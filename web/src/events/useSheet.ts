import { useCallback, useEffect, useState } from 'preact/hooks';
import type { EventChange, Sheet } from '../api';
import { call } from '../api/client';
import { useLoad } from '../components/useLoad';

const refreshMillis = 3000;

/** Makes a change, and fails with its refusal. */
export type Change = (change: EventChange) => Promise<void>;

/** An event, kept up to date with what other screens and the command line do to it. */
export function useSheet(id: string): { sheet?: Sheet; error?: string; change: Change } {
  const [refreshes, setRefreshes] = useState(0);
  const [changed, setChanged] = useState<Sheet>();
  const loaded = useLoad(
    // eslint-disable-next-line react-hooks/exhaustive-deps -- each refresh is a new load
    useCallback((signal) => call('GET /events/{id}', { path: { id }, signal }), [id, refreshes]),
  );
  useEffect(() => {
    const timer = setTimeout(() => setRefreshes((count) => count + 1), refreshMillis);
    return () => clearTimeout(timer);
  }, [loaded]);
  return {
    // A refresh that was under way during a change may bring the older state.
    sheet: changed && changed.revision > (loaded.value?.revision ?? 0) ? changed : loaded.value,
    error: loaded.error,
    change: async (body) => setChanged(await call('POST /events/{id}/changes', { path: { id }, body })),
  };
}
