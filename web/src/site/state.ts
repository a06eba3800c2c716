import { Store } from '../shell/store';

/** What holds for the static site at the moment. */
export interface Conditions {
  /** The program has started, or has stopped for good. */
  ready?: boolean;
  stopped?: boolean;
  /** A request has had to wait for the program. */
  awaited?: boolean;
  /** A file that is needed cannot be fetched. */
  offline?: boolean;
  /** The browser gives no storage, or no more. */
  refused?: boolean;
  full?: boolean;
  /** Something has been stored, and the browser has promised to keep it. */
  stored?: boolean;
  persistent?: boolean;
  /** Lets a new version take over. */
  update?: () => void;
}

export const conditions = new Store<Conditions>({});

export function report(change: Conditions): void {
  conditions.set({ ...conditions.value, ...change });
}
