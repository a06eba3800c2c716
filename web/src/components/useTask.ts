import { useEffect, useState } from 'preact/hooks';
import { reconnections } from '../shell/site';
import { useStore } from '../shell/store';
import { errorText } from './Notice';

/** Runs what a button asks of the server. The sentence for a failure stays until the next run, another subject, or a reconnection. */
export function useTask(subject = '') {
  const [state, setState] = useState({ busy: false, error: '', subject });
  const returns = useStore(reconnections);
  useEffect(() => setState((held) => (held.error ? { ...held, error: '' } : held)), [returns]);
  const run = (task: () => Promise<unknown>) => {
    setState({ busy: true, error: '', subject });
    task().then(
      () => setState({ busy: false, error: '', subject }),
      (error: unknown) => setState({ busy: false, error: errorText(error), subject }),
    );
  };
  return { busy: state.busy, error: state.subject === subject ? state.error : '', run };
}
