import { useState } from 'preact/hooks';
import { zone, type Member } from '../api';
import { download, request } from '../api/client';
import { Button, LinkButton } from '../components/Button';
import { Dialog } from '../components/Dialog';
import { Notice } from '../components/Notice';
import { useTask } from '../components/useTask';
import { navigate } from '../shell/router';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import { Downloads } from '../studio/files/Downloads';
import { Bots } from './Bots';
import { ClubPage } from './ClubPage';
import { SignIn } from './entrance';
import { Form, Password, Section } from './forms';
import { loadMe, me } from './me';
import { profileLink } from './MemberLink';

export function AccountView() {
  const { member } = useStore(me);
  return member ? <Account member={member} /> : <SignIn />;
}

function Account({ member: { name, suspended } }: { member: Member }) {
  const { error, run } = useTask();
  const signOut = (everywhere: boolean) => () =>
    run(() => request('DELETE /sign-in', { query: { everywhere } }).finally(loadMe));
  const changePassword = async (text: (name: string) => string) => {
    await request('POST /me/password', {
      body: { password: text('password'), new_password: text('new_password') },
    });
    return t('member.account.changed');
  };
  return (
    <ClubPage
      title={t('member.account.title')}
      lead={t('member.account.lead', { Name: name })}
      actions={
        <>
          {!suspended && (
            <LinkButton icon="person" href={profileLink(name)}>
              {t('member.account.profile')}
            </LinkButton>
          )}
          <Button onClick={signOut(true)}>{t('member.account.sign-out-all')}</Button>
          <Button kind="primary" onClick={signOut(false)}>
            {t('member.account.sign-out')}
          </Button>
        </>
      }
    >
      {error && <Notice tone="error">{error}</Notice>}
      <div class="club-cards">
        <Section title={t('member.account.change')} about={t('member.account.about-change')}>
          <Form action={t('member.account.change')} kind="plain" onSubmit={changePassword}>
            {/* This tells a password manager whose password it is. */}
            <input type="text" hidden readOnly autocomplete="username" value={name} />
            <Password label={t('member.account.current')} />
            <Password label={t('member.new-password')} isNew />
          </Form>
        </Section>
        <Section title={t('member.account.export')} about={t('member.account.about-export')}>
          <Downloads write={(format) => download('GET /me/export', { query: { format, zone } })} />
        </Section>
        {!suspended && <Bots />}
        <Deletion />
      </div>
    </ClubPage>
  );
}

function Deletion() {
  const [asking, setAsking] = useState(false);
  const remove = async (text: (name: string) => string) => {
    await request('POST /me/deletion', { body: { password: text('password') } });
    await loadMe();
    navigate('/');
  };
  return (
    <Section title={t('member.delete.title')} about={t('member.delete.about')}>
      <Button icon="trash" onClick={() => setAsking(true)}>
        {t('member.delete.title')}
      </Button>
      {asking && (
        <Dialog title={t('member.delete.title')} onClose={() => setAsking(false)}>
          <p>{t('member.delete.about')}</p>
          <Form action={t('member.delete.action')} kind="danger" onSubmit={remove}>
            <Password label={t('member.password')} />
          </Form>
        </Dialog>
      )}
    </Section>
  );
}
