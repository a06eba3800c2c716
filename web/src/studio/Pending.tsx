import { Loading } from '../components/Notice';
import { NotFound } from '../shell/NotFound';

/** Stands in for a view whose subject has not arrived, or never will. */
export function Pending({ error }: { error?: string }) {
  return error ? <NotFound reason={error} /> : <Loading />;
}
