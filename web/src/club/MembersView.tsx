import { useCallback, useState } from 'preact/hooks';
import { call } from '../api/client';
import { TextField } from '../components/fields';
import { Loading, Notice } from '../components/Notice';
import { Pager } from '../components/Pager';
import { useLoad } from '../components/useLoad';
import { t } from '../shell/words';
import { formatNumber } from '../studio/names';
import { ClubPage } from './ClubPage';
import { MemberLink } from './MemberLink';
import { Moderation } from './Moderation';

const pageLength = 50;

export function MembersView() {
  return (
    <ClubPage title={t('member.list.title')}>
      <div class="card stack">
        <MemberList />
      </div>
    </ClubPage>
  );
}

/** The members by name, and if moderated with the host's buttons. */
export function MemberList({ moderated = false }: { moderated?: boolean }) {
  const [{ search, page }, ask] = useState({ search: '', page: 1 });
  const { value, error, reload } = useLoad(
    useCallback(
      (signal) =>
        call('GET /members', {
          query: { search, offset: (page - 1) * pageLength, limit: pageLength },
          signal,
        }),
      [search, page],
    ),
  );
  return (
    <>
      <TextField
        label={t('member.list.search')}
        value={search}
        onChange={(text) => ask({ search: text, page: 1 })}
      />
      {error ? <Notice tone="error">{error}</Notice> : !value && <Loading />}
      {value && (
        <>
          <p class="muted" role="status">
            {t('member.list.count', { Count: value.total, Number: formatNumber(value.total) })}
          </p>
          <ul class={moderated ? 'member-rows' : 'member-names'}>
            {value.members.map((member) => (
              <li key={member.name}>
                <span>
                  <MemberLink member={member} />{' '}
                  {member.suspended && <span class="tag tag-bad">{t('member.suspended')}</span>}
                </span>
                {moderated && <Moderation member={member} onChanged={reload} onDeleted={reload} />}
              </li>
            ))}
          </ul>
          <Pager
            page={page}
            pages={Math.ceil(value.total / pageLength)}
            onTurn={(to) => ask({ search, page: to })}
          />
        </>
      )}
    </>
  );
}
