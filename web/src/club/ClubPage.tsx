import type { ComponentChildren } from 'preact';
import { Page } from '../components/Page';
import { address } from '../shell/router';
import { site } from '../shell/site';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import './club.css';
import { SignIn } from './entrance';
import { me } from './me';

interface Tab {
  href: string;
  labelId: string;
  /** Who has the tab, if not everyone in the club. */
  only?: 'member' | 'host' | 'signed-out';
}

const tabs: Tab[] = [
  { href: '/club', labelId: 'offer.lobby.title' },
  { href: '/club/events', labelId: 'arbiter.events' },
  { href: '/club/ratings', labelId: 'rating.title' },
  { href: '/club/members', labelId: 'member.list.title' },
  { href: '/club/account', labelId: 'member.account.title', only: 'member' },
  { href: '/club/host', labelId: 'member.host.title', only: 'host' },
  { href: '/club/sign-in', labelId: 'member.sign-in.title', only: 'signed-out' },
];

interface Props {
  title: string;
  lead?: string;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A screen of the club, under its tabs. Whoever is neither a member nor the host is asked to sign in. */
export function ClubPage(props: Props) {
  const { member } = useStore(me);
  const { host } = useStore(site);
  const { pathname } = useStore(address);
  if (!member && !host) return <SignIn />;
  const has = { member: member !== null, host, 'signed-out': !member };
  const shown = tabs.filter(({ only }) => !only || has[only]);
  const [here] = shown
    .filter(({ href }) => `${pathname}/`.startsWith(`${href}/`))
    .sort((a, b) => b.href.length - a.href.length);
  return (
    <>
      <nav class="club-tabs" aria-label={t('member.club')}>
        {shown.map((tab) => (
          <a key={tab.href} href={tab.href} aria-current={tab === here ? 'true' : undefined}>
            {t(tab.labelId)}
          </a>
        ))}
      </nav>
      <Page {...props} />
    </>
  );
}
