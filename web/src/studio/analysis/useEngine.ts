import { useEffect, useState } from 'preact/hooks';
import { analyze, type Analysis, type Place } from '../../api';
import { errorText } from '../../components/Notice';
import { useSteady } from '../../components/useSteady';

export interface Search {
  analysis?: Analysis;
  error?: string;
}

/** No search begins for a position that is only stepped through. */
const settling = 120;

/** Searches a place for as long as it is wanted. Leaving it, or the view, stops the server's work. */
export function useEngine(wanted: (Place & { lines: number }) | null): Search {
  const request = useSteady(wanted);
  const [found, setFound] = useState<Search & { request: object }>();
  useEffect(() => {
    if (!request) return undefined;
    const controller = new AbortController();
    const search = async () => {
      try {
        for await (const analysis of analyze(request, controller.signal)) setFound({ request, analysis });
      } catch (error) {
        if (!controller.signal.aborted) setFound({ request, error: errorText(error) });
      }
    };
    const timer = setTimeout(() => void search(), settling);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [request]);
  return found?.request === request ? found : {};
}
