import type { ComponentChildren } from 'preact';
import { t, words } from '../shell/words';
import { Icon } from './Icon';

/** The server's errors begin in lower case, as they may stand inside other sentences. */
export function errorText(error: unknown): string {
  if (error instanceof TypeError || !(error instanceof Error)) return t('web.unreachable');
  return error.message.replace(/^\p{Ll}(?=\p{Ll}|\s)/u, (letter) =>
    letter.toLocaleUpperCase(words.value.language),
  );
}

export function Notice({
  tone = 'info',
  children,
}: {
  tone?: 'info' | 'good' | 'error';
  children: ComponentChildren;
}) {
  return (
    <div class={`notice notice-${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      {tone !== 'info' && <Icon name={tone === 'error' ? 'warning' : 'check'} />}
      <div>{children}</div>
    </div>
  );
}

/** Shows only if the wait is long enough to be noticed. */
export function Loading() {
  return (
    <p class="loading" role="status">
      {t('web.loading')}
    </p>
  );
}
