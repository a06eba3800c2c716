import { LinkButton } from '../components/Button';
import { Icon } from '../components/Icon';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import { me } from './me';

/** Shows who is signed in, which matters most on a shared computer. */
export function SignedInAs() {
  const { member } = useStore(me);
  if (!member) return null;
  return (
    <a
      class="button button-quiet signed-in"
      href="/club/account"
      aria-label={t('member.account.of', { Name: member.name })}
    >
      <Icon name="person" />
      <bdi>{member.name}</bdi>
    </a>
  );
}

/** Tells a member, on every screen, why nothing works. */
export function Suspension() {
  if (!useStore(me).member?.suspended) return null;
  return (
    <aside class="banner" aria-label={t('member.suspended')}>
      <p role="alert">{t('member.account.suspended')}</p>
      <LinkButton href="/club/account">{t('member.account.title')}</LinkButton>
    </aside>
  );
}
