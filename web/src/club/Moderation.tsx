import { useState } from 'preact/hooks';
import type { Member } from '../api';
import { call, request } from '../api/client';
import { Button, IconButton } from '../components/Button';
import { CopyField } from '../components/CopyField';
import { ConfirmDialog, Dialog } from '../components/Dialog';
import { Notice } from '../components/Notice';
import { QRCode } from '../components/QRCode';
import { useTask } from '../components/useTask';
import { localNote } from '../shell/sharing';
import { t } from '../shell/words';
import { loadMe } from './me';

interface Props {
  member: Member;
  onChanged: () => void;
  onDeleted: () => void;
}

/** What the host can do about one member. */
export function Moderation({ member: { name, bot, suspended }, onChanged, onDeleted }: Props) {
  const { error, run } = useTask();
  const [link, setLink] = useState<string>();
  const [asking, setAsking] = useState<'suspend' | 'delete'>();
  const [path, named] = [{ name }, { Name: name }];
  // The member may be the one whom the host is signed in as.
  const change = (send: () => Promise<unknown>, then: () => void) => () =>
    run(() => send().then(then).then(loadMe));
  const close = () => setAsking(undefined);
  return (
    <div class="row" role="group" aria-label={name}>
      {!bot && (
        <Button
          onClick={() => run(async () => setLink((await call('POST /members/{name}/reset', { path })).link))}
        >
          {t('member.host.reset')}
        </Button>
      )}
      <Button
        onClick={
          suspended
            ? change(() => request('DELETE /members/{name}/suspension', { path }), onChanged)
            : () => setAsking('suspend')
        }
      >
        {t(suspended ? 'member.host.reinstate' : 'member.host.suspend')}
      </Button>
      <IconButton icon="trash" label={t('member.delete.named', named)} onClick={() => setAsking('delete')} />
      {error && <Notice tone="error">{error}</Notice>}
      {link && (
        <Dialog title={t('member.host.reset-for', named)} onClose={() => setLink(undefined)}>
          <Handout label={t('member.host.reset')} help={t('member.host.about-reset')} link={link} />
        </Dialog>
      )}
      {asking === 'suspend' && (
        <ConfirmDialog
          title={t('member.host.suspend-named', named)}
          action={t('member.host.suspend')}
          onConfirm={change(() => request('POST /members/{name}/suspension', { path }), onChanged)}
          onClose={close}
        >
          {t('member.host.about-suspend')}
        </ConfirmDialog>
      )}
      {asking === 'delete' && (
        <ConfirmDialog
          title={t('member.delete.named', named)}
          action={t('member.delete.action')}
          onConfirm={change(() => request('DELETE /members/{name}', { path }), onDeleted)}
          onClose={close}
        >
          {t('member.delete.about')}
        </ConfirmDialog>
      )}
    </div>
  );
}

/** A link to copy or to scan. */
export function Handout({ label, help, link }: { label: string; help?: string; link: string }) {
  const note = localNote(link);
  return (
    <>
      <CopyField label={label} help={help} text={link} />
      {note ? <p class="muted">{note}</p> : <QRCode text={link} label={t('web.online.code')} />}
    </>
  );
}
