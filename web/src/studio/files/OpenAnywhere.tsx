import { useState } from 'preact/hooks';
import { OpenDialog } from './OpenDialog';
import { useIncoming } from './useIncoming';

/** The views that take what is pasted or dropped in a way of their own. */
const listening = /^\/(analysis|library)\/?$/;

/** Opens what is pasted or dropped on any other view. */
export function OpenAnywhere({ path }: { path: string }) {
  return listening.test(path) ? null : <Opener key={path} />;
}

function Opener() {
  const [incoming, setIncoming] = useState<Blob[]>();
  useIncoming(setIncoming);
  return incoming ? <OpenDialog given={incoming} onClose={() => setIncoming(undefined)} /> : null;
}
