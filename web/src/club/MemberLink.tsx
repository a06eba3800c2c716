import type { MemberName } from '../api';
import { t } from '../shell/words';

export const profileLink = (name: string) => `/club/members/${encodeURIComponent(name)}`;

export function BotMark() {
  return <span class="tag">{t('member.bot')}</span>;
}

/** A member's name, which leads to their profile. */
export function MemberLink({ member: { name, bot } }: { member: MemberName }) {
  if (!name) return <i>{t('member.deleted')}</i>;
  return (
    <span>
      <a href={profileLink(name)}>
        <bdi>{name}</bdi>
      </a>{' '}
      {bot && <BotMark />}
    </span>
  );
}
