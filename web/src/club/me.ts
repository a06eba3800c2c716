import type { Me } from '../api';
import { call } from '../api/client';
import { isStatic } from '../mode';
import { Store } from '../shell/store';

/** Who is signed in. It is loaded before any view is shown. */
export const me = new Store<Me>({
  member: null,
  needs_code: false,
  name_length: 0,
  password_length: 0,
  code_length: 0,
});

/** Asks the server, as is needed after signing in or out. */
export async function loadMe(): Promise<void> {
  if (!isStatic) me.set(await call('GET /me', {}));
}
