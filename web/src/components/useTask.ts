import { useState } from 'preact/hooks';
import { reconnections } from '../shell/site';
import { useStore } from '../shell/store';
import { errorText } from './Notice';

/** An error's sentence, which is gone for good once its subject changes or the page has reconnected. */
export function useError(about = '') {
  const subject = `${about} ${useStore(reconnections)}`;
  const [held, setHeld] = useState({ error: '', subject });
  if (held.error && held.subject !== subject) setHeld({ error: '', subject });
  const setError = (error: string) => setHeld({ error, subject });
  return [held.subject === subject ? held.error : '', setError] as const;
}

/** Runs what a button asks of the server. The sentence for a failure stays until the next run, or as useError has it. */
export function useTask(subject = '') {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useError(subject);
  const run = (task: () => Promise<unknown>) => {
    setBusy(true);
    setError('');
    task()
      .catch((reason: unknown) => setError(errorText(reason)))
      .finally(() => setBusy(false));
  };
  return { busy, error, run };
}
