import { useState } from 'preact/hooks';
import type { Sheet } from '../api';
import { request } from '../api/client';
import { Button } from '../components/Button';
import { ConfirmDialog } from '../components/Dialog';
import { Notice } from '../components/Notice';
import { useTask } from '../components/useTask';
import { t } from '../shell/words';
import { Exports } from './Exports';
import { Deletion, LineForm } from './Management';

/** What the host can do to an online event. */
export function HostTools({ sheet, onChange }: { sheet: Sheet; onChange: () => void }) {
  const { busy, error, run } = useTask();
  const [ending, setEnding] = useState(false);
  const id = String(sheet.id);
  const send = (route: 'POST /events/{id}/start' | 'POST /events/{id}/end') =>
    run(() => request(route, { path: { id } }).then(onChange));
  const withdraw = (name: string) =>
    request('DELETE /events/{id}/entries/{name}', { path: { id, name } }).then(onChange);
  const pairs = !sheet.stage || sheet.stage === 'running';
  return (
    <section class="card stack">
      <h2>{t('arbiter.manage')}</h2>
      {error && <Notice tone="error">{error}</Notice>}
      <div class="row">
        {!sheet.stage && (
          <Button icon="play" disabled={busy} onClick={() => send('POST /events/{id}/start')}>
            {t('live.start')}
          </Button>
        )}
        {sheet.stage === 'running' && (
          <Button icon="flag" disabled={busy} onClick={() => setEnding(true)}>
            {t('live.end')}
          </Button>
        )}
        <Exports sheet={sheet} run={run} />
      </div>
      {pairs && sheet.players > 0 && (
        <LineForm label={t('live.withdraw-name')} action={t('arbiter.withdraw')} onSubmit={withdraw} />
      )}
      {(!sheet.stage || sheet.finished) && <Deletion sheet={sheet} />}
      {ending && (
        <ConfirmDialog
          title={t('live.end')}
          action={t('live.end')}
          onConfirm={() => send('POST /events/{id}/end')}
          onClose={() => setEnding(false)}
        >
          {t('live.about-end')}
        </ConfirmDialog>
      )}
    </section>
  );
}
