import type { ComponentType } from 'preact';
import { useLoad } from '../components/useLoad';
import { Pending } from '../studio/Pending';
import type { ViewProps } from './router';

/** A view whose code is fetched when it is first shown. */
export function lazy(fetchView: () => Promise<ComponentType<ViewProps>>): ComponentType<ViewProps> {
  let fetched: ComponentType<ViewProps> | undefined;
  const load = async () => (fetched = await fetchView());
  return function Lazy(props) {
    const { value: View = fetched, error } = useLoad(load);
    return View ? <View {...props} /> : <Pending error={error} />;
  };
}
