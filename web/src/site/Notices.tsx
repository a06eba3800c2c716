import { useState } from 'preact/hooks';
import { exportGames } from '../api';
import { Button, IconButton } from '../components/Button';
import { Notice } from '../components/Notice';
import { useTask } from '../components/useTask';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import { save } from '../studio/files/Downloads';
import { conditions, type Conditions } from './state';

interface Message {
  id: string;
  tone?: 'error';
  reload?: () => void;
}

/** The gravest comes first. */
function messagesOf({ stopped, full, offline, refused, awaited, ready, update }: Conditions): Message[] {
  const all: (Message | false | undefined)[] = [
    stopped && { id: 'web.site.stopped', tone: 'error', reload: () => location.reload() },
    full && { id: 'web.site.full', tone: 'error' },
    offline && { id: 'web.site.offline', tone: 'error' },
    refused && { id: 'web.site.refused', tone: 'error' },
    awaited && !ready && { id: 'web.site.loading' },
    update && { id: 'web.site.update', reload: update },
  ];
  return all.filter((message) => !!message);
}

/** What the static site has to say of its storage, its downloads and its versions. It lies over the view, so no board shifts. */
export function SiteNotice() {
  const [closed, setClosed] = useState<string[]>([]);
  const messages = messagesOf(useStore(conditions));
  // What has passed is told again if it comes back.
  const stillClosed = closed.filter((id) => messages.some((message) => message.id === id));
  if (stillClosed.length < closed.length) setClosed(stillClosed);
  const shown = messages.find(({ id }) => !closed.includes(id));
  if (!shown) return null;
  return (
    <div class="site-notice" key={shown.id}>
      <Notice tone={shown.tone}>
        <span>{t(shown.id)}</span>
        {shown.reload && <Button onClick={shown.reload}>{t('web.site.reload')}</Button>}
        <IconButton icon="close" label={t('web.close')} onClick={() => setClosed([...closed, shown.id])} />
      </Notice>
    </div>
  );
}

/** Where the static site's library is, and how to have a copy of it. */
export function Safekeeping() {
  const { persistent } = useStore(conditions);
  const { busy, error, run } = useTask();
  const saveAll = () => run(() => exportGames({ format: 'jsonl', studies: true }).then(save));
  return (
    <div class="safekeeping">
      <p class="muted">{t(persistent ? 'web.site.kept' : 'web.site.may-be-cleared')}</p>
      <Button icon="download" disabled={busy} onClick={saveAll}>
        {t('web.site.save')}
      </Button>
      {error && <Notice tone="error">{error}</Notice>}
    </div>
  );
}
