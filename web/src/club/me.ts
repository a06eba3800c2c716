import type { Me } from '../api';
import { call } from '../api/client';
import { isStatic } from '../mode';
import { Store } from '../shell/store';

const retryDelay = 5000;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Who is signed in. It is loaded before any view is shown. */
export const me = new Store<Me>({
  member: null,
  needs_code: false,
  name_length: 0,
  password_length: 0,
  code_length: 0,
});

/** As loadMe, but a failure does not hold up the page, much of which works without the server's store. */
export function tryLoadingMe(): Promise<void> {
  clearTimeout(retry);
  return loadMe().catch(() => {
    retry = setTimeout(() => void tryLoadingMe(), retryDelay);
  });
}

/** Asks the server, as is needed after signing in or out. */
export async function loadMe(): Promise<void> {
  if (!isStatic) me.set(await call('GET /me', {}));
}
