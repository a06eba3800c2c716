import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside the tree, and redraws the components that use it. */
export class Store<T> {
  private readonly listeners = new Set<(value: T) => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    this.current = value;
    for (const listener of this.listeners) listener(value);
  }

  change(part: Partial<T>): void {
    this.set({ ...this.current, ...part });
  }

  /** Calls the listener now and after every change, until the returned function is called. */
  watch(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    listener(this.current);
    return () => this.listeners.delete(listener);
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, setSeen] = useState(store.value);
  useLayoutEffect(() => store.watch(setSeen), [store]);
  return store.value;
}

type Shelf = 'localStorage' | 'sessionStorage';

/** A store that the browser keeps between visits, or for one tab. Fields that were never saved take their defaults. */
export function remembered<T extends object>(
  name: string,
  defaults: T,
  shelf: Shelf = 'localStorage',
): Store<T> {
  const key = `parlor.${name}`;
  const store = new Store({ ...defaults, ...recall(key, shelf) });
  store.watch((value) => {
    try {
      globalThis[shelf].setItem(key, JSON.stringify(value));
    } catch {
      // Storage is full or forbidden: the value still holds for this visit.
    }
  });
  return store;
}

function recall(key: string, shelf: Shelf): object {
  try {
    const saved: unknown = JSON.parse(globalThis[shelf].getItem(key) ?? '{}');
    return typeof saved === 'object' && saved !== null ? saved : {};
  } catch {
    return {};
  }
}
