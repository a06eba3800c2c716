import { useState } from 'preact/hooks';
import type { Sheet } from '../api';
import { request } from '../api/client';
import { Button, IconButton } from '../components/Button';
import { ConfirmDialog, Dialog } from '../components/Dialog';
import { NumberField, TextField } from '../components/fields';
import { Notice } from '../components/Notice';
import { useTask } from '../components/useTask';
import { navigate } from '../shell/router';
import { t, words } from '../shell/words';
import type { Change } from './useSheet';

interface Props {
  sheet: Sheet;
  change: Change;
}

/** Late entries, withdrawals, misspelt names, and the event's length. */
export function Management({ sheet, change }: Props) {
  return (
    <div class="event-form">
      <Players sheet={sheet} change={change} />
      <div class="stack">
        <section class="card">
          <LineForm
            label={t('arbiter.late')}
            action={t('arbiter.add')}
            onSubmit={(player) => change({ action: 'add', player })}
          />
        </section>
        {sheet.system === 'swiss' && (
          <section class="card">
            <LineForm
              Field={NumberField}
              label={t('arbiter.rounds')}
              initial={String(sheet.last_round)}
              action={t('arbiter.save')}
              onSubmit={(rounds) => change({ action: 'rounds', round: Number(rounds) })}
            />
          </section>
        )}
        <Deletion sheet={sheet} />
      </div>
    </div>
  );
}

function Players({ sheet, change }: Props) {
  const [renamed, setRenamed] = useState<string>();
  const { error, run } = useTask();
  const rows = sheet.standings.toSorted((a, b) => a.player.localeCompare(b.player, words.value.language));
  const leaveId = sheet.round > 0 ? 'arbiter.withdraw' : 'arbiter.remove';
  return (
    <section class="card stack">
      <h2>{t('arbiter.count', { Count: sheet.players })}</h2>
      {error && <Notice tone="error">{error}</Notice>}
      <ul class="event-players">
        {rows.map(({ player, withdrawn }) => (
          <li key={player}>
            <p>
              <bdi>{player}</bdi> {withdrawn && <span class="muted">{t('arbiter.withdrawn')}</span>}
            </p>
            <IconButton
              icon="edit"
              label={t('arbiter.rename', { Name: player })}
              onClick={() => setRenamed(player)}
            />
            <Button onClick={() => run(() => change({ action: withdrawn ? 'add' : 'withdraw', player }))}>
              {t(withdrawn ? 'arbiter.bring-back' : leaveId)}
              <span class="unseen">: {player}</span>
            </Button>
          </li>
        ))}
      </ul>
      {renamed && (
        <Dialog title={t('arbiter.rename', { Name: renamed })} onClose={() => setRenamed(undefined)}>
          <LineForm
            label={t('arbiter.player')}
            initial={renamed}
            action={t('arbiter.save')}
            onSubmit={async (name) => {
              await change({ action: 'rename', player: renamed, new_name: name });
              setRenamed(undefined);
            }}
          />
        </Dialog>
      )}
    </section>
  );
}

interface LineProps {
  Field?: typeof TextField;
  label: string;
  /** Without it, the field is emptied for the next entry. */
  initial?: string;
  action: string;
  onSubmit: (text: string) => Promise<void>;
}

/** One field and its button. */
export function LineForm({ Field = TextField, label, initial, action, onSubmit }: LineProps) {
  const [text, setText] = useState(initial ?? '');
  const { busy, error, run } = useTask(text);
  const submit = (event: Event) => {
    event.preventDefault();
    run(async () => {
      await onSubmit(text);
      if (initial === undefined) setText('');
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class="event-line">
        <Field label={label} value={text} onChange={setText} />
        <Button type="submit" disabled={busy || text === (initial ?? '')}>
          {action}
        </Button>
      </div>
      {error && <Notice tone="error">{error}</Notice>}
    </form>
  );
}

export function Deletion({ sheet }: { sheet: Sheet }) {
  const [asking, setAsking] = useState(false);
  const { error, run } = useTask();
  const remove = async () => {
    await request('DELETE /events/{id}', { path: { id: String(sheet.id) } });
    navigate('/club/events', { replace: true });
  };
  return (
    <>
      <div class="row">
        <Button icon="trash" onClick={() => setAsking(true)}>
          {t('arbiter.delete')}
        </Button>
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      {asking && (
        <ConfirmDialog
          title={t('arbiter.delete')}
          action={t('arbiter.delete')}
          onConfirm={() => run(remove)}
          onClose={() => setAsking(false)}
        >
          {t('arbiter.about-delete', { Name: sheet.name })}
        </ConfirmDialog>
      )}
    </>
  );
}
