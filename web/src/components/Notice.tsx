import type { ComponentChildren } from 'preact';
import { ApiError } from '../api';
import { t } from '../shell/words';
import { Icon } from './Icon';

/** The sentence to show for a failure. */
export function errorText(error: unknown): string {
  if (error instanceof ApiError && error.code === 'unreachable') return t('web.unreachable');
  return error instanceof Error ? error.message : String(error);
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
export function Loading({ text = t('web.loading') }: { text?: string }) {
  return (
    <p class="loading" role="status">
      {text}
    </p>
  );
}
