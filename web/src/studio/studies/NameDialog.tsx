import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button';
import { Dialog } from '../../components/Dialog';
import { TextField } from '../../components/fields';
import { Notice } from '../../components/Notice';
import { useTask } from '../../components/useTask';
import { t } from '../../shell/words';

interface Props {
  title: string;
  action: string;
  name?: string;
  onName: (name: string) => Promise<unknown>;
  onClose: () => void;
  /** Further fields. */
  children?: ComponentChildren;
}

/** Asks for a study's name, and stays open if that is refused. */
export function NameDialog({ title, action, name: given = '', onName, onClose, children }: Props) {
  const [name, setName] = useState(given);
  const { busy, error, run } = useTask();
  const submit = (event: Event) => {
    event.preventDefault();
    if (!busy) run(() => onName(name).then(onClose));
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <TextField label={t('studies.list.name')} value={name} onChange={setName} />
        {children}
        {error && <Notice tone="error">{error}</Notice>}
        <div class="row row-end">
          <Button onClick={onClose}>{t('web.cancel')}</Button>
          <Button kind="primary" type="submit" disabled={busy}>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export function RenameDialog(props: Omit<Props, 'title' | 'action'>) {
  return <NameDialog {...props} title={t('studies.list.rename')} action={t('studies.list.rename')} />;
}
