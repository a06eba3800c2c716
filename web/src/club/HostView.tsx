import { useState } from 'preact/hooks';
import { request } from '../api/client';
import { Button } from '../components/Button';
import { Notice } from '../components/Notice';
import { useTask } from '../components/useTask';
import { NotFound } from '../shell/NotFound';
import { SharingSwitch } from '../shell/sharing';
import { site } from '../shell/site';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import { ClubPage } from './ClubPage';
import { Entry, Form, Section } from './forms';
import { loadMe, me } from './me';
import { MemberList } from './MembersView';
import { Handout } from './Moderation';

/** Letting people in, and looking after those who are. */
export function HostView() {
  const { host, origin, can_share } = useStore(site);
  if (!host) return <NotFound reason={t('member.host.only')} />;
  return (
    <ClubPage title={t('member.host.title')} lead={t('member.host.lead')}>
      <div class="club-cards">
        <Section title={t('member.host.invite')}>
          {can_share && <SharingSwitch />}
          <Handout
            label={t('member.host.link')}
            help={t('member.host.about-link')}
            link={`${origin}/club/join`}
          />
        </Section>
        <SignUpCode />
      </div>
      <Section title={t('member.list.title')}>
        <MemberList moderated />
      </Section>
    </ClubPage>
  );
}

function SignUpCode() {
  const { needs_code, code_length } = useStore(me);
  const { error, run } = useTask();
  // A new form forgets the code that it showed.
  const [cleared, setCleared] = useState(0);
  const set = async (text: (name: string) => string) => {
    await request('POST /sign-up-code', { body: { code: text('code') } }).then(loadMe);
    return t('member.host.code-set', { Code: text('code') });
  };
  return (
    <Section
      title={t('member.host.sign-up')}
      about={t(needs_code ? 'member.host.closed' : 'member.host.open')}
    >
      <Form action={t('member.host.set-code')} kind="plain" onSubmit={set} key={cleared}>
        <Entry
          name="code"
          label={t('member.code')}
          help={t('member.host.about-code', { Least: code_length })}
        />
      </Form>
      {error && <Notice tone="error">{error}</Notice>}
      {needs_code && (
        <Button
          onClick={() =>
            run(() =>
              request('DELETE /sign-up-code', {})
                .then(loadMe)
                .then(() => setCleared(cleared + 1)),
            )
          }
        >
          {t('member.host.clear-code')}
        </Button>
      )}
    </Section>
  );
}
