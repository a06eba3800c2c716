import { useState } from 'preact/hooks';
import { errorText } from './Notice';

/** Runs what a button asks of the server. The sentence for a failure stays until the next run, or another subject. */
export function useTask(subject = '') {
  const [state, setState] = useState({ busy: false, error: '', subject });
  const run = (task: () => Promise<unknown>) => {
    setState({ busy: true, error: '', subject });
    task().then(
      () => setState({ busy: false, error: '', subject }),
      (error: unknown) => setState({ busy: false, error: errorText(error), subject }),
    );
  };
  return { busy: state.busy, error: state.subject === subject ? state.error : '', run };
}
