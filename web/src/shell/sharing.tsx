import { setShared } from '../api';
import { Button } from '../components/Button';
import { Switch } from '../components/fields';
import { Notice } from '../components/Notice';
import { useTask } from '../components/useTask';
import { site } from './site';
import { useStore } from './store';
import { t } from './words';

/** What to say beside a link that others cannot follow. */
export function localNote(link: string): string | undefined {
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);
  return local ? t('web.online.only-here') : undefined;
}

function useSharing() {
  const { error, run } = useTask();
  return { error, share: (wanted: boolean) => run(async () => site.set(await setShared(wanted))) };
}

/** Until the host opens the server to the network, a link leads to it only from this computer. */
export function SharingSwitch() {
  const { shared } = useStore(site);
  const { error, share } = useSharing();
  return (
    <div class="sharing">
      <Switch label={t('web.online.network')} value={shared} onChange={share} />
      <p class="field-help">{t(shared ? 'web.online.public' : 'web.online.private')}</p>
      {error && <Notice tone="error">{error}</Notice>}
    </div>
  );
}

/** Tells the host, on every screen, that a restart has shut a guest out. */
export function SharingEnded() {
  const { sharing_ended } = useStore(site);
  const { error, share } = useSharing();
  if (!sharing_ended) return null;
  return (
    <aside class="banner" aria-label={t('web.online.network')}>
      <p role="alert">{error || t('web.online.sharing-ended')}</p>
      <Button kind="primary" onClick={() => share(true)}>
        {t('web.online.share-again')}
      </Button>
      <Button onClick={() => share(false)}>{t('web.online.stay-closed')}</Button>
    </aside>
  );
}
