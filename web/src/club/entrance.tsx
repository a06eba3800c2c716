// The ways into the club. A view starts afresh once someone else is signed in.
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { call } from '../api/client';
import { Page } from '../components/Page';
import { address, navigate, type ViewProps } from '../shell/router';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import { link } from '../studio/address';
import './club.css';
import { Entry, Form, Password, Remember } from './forms';
import { loadMe, me } from './me';

function Entrance({ title, lead, children }: { title: string; lead: string; children: ComponentChildren }) {
  return (
    <div class="entrance">
      <Page title={title} lead={lead}>
        <div class="card stack">{children}</div>
      </Page>
    </div>
  );
}

/** Leads a member on to where they were going, which must be within the page. */
function useOnward(query: URLSearchParams): void {
  const { member } = useStore(me);
  const next = query.get('next') ?? '';
  useEffect(() => {
    if (member) navigate(/^\/\w/.test(next) ? next : '/club', { replace: true });
  }, [member, next]);
}

/** Stands in for any screen that is for members. */
export function SignIn({ next = address.value.pathname }: { next?: string }) {
  const signIn = async (text: (name: string) => string) => {
    await call('POST /sign-in', {
      body: { name: text('name'), password: text('password'), remember: Boolean(text('remember')) },
    });
    await loadMe();
  };
  return (
    <Entrance title={t('member.sign-in.title')} lead={t('member.sign-in.lead')}>
      <Form action={t('member.sign-in.title')} onSubmit={signIn}>
        <Entry name="name" label={t('member.name')} autocomplete="username" />
        <Password label={t('member.password')} />
        <Remember />
      </Form>
      <p>
        {t('member.sign-in.new')} <a href={link('/club/join', { next })}>{t('member.join.title')}</a>
      </p>
      <p class="muted">{t('member.sign-in.forgotten')}</p>
    </Entrance>
  );
}

export function SignInView({ query }: ViewProps) {
  useOnward(query);
  return <SignIn next={query.get('next') ?? ''} />;
}

export function JoinView({ query }: ViewProps) {
  useOnward(query);
  const { needs_code, name_length } = useStore(me);
  const join = async (text: (name: string) => string) => {
    const body = {
      name: text('name'),
      password: text('new_password'),
      code: text('code'),
      remember: Boolean(text('remember')),
    };
    // After a refusal too, since the host may have set a code meanwhile.
    await call('POST /members', { body }).finally(loadMe);
  };
  return (
    <Entrance title={t('member.join.title')} lead={t('member.join.lead')}>
      <Form action={t('member.join.title')} onSubmit={join}>
        <Entry
          name="name"
          label={t('member.name')}
          help={t('member.join.about-name')}
          autocomplete="username"
          maxLength={name_length}
        />
        <Password label={t('member.password')} isNew />
        {needs_code && <Entry name="code" label={t('member.code')} help={t('member.join.about-code')} />}
        <Remember />
      </Form>
      <p>
        {t('member.join.known')}{' '}
        <a href={link('/club/sign-in', { next: query.get('next') ?? undefined })}>
          {t('member.sign-in.title')}
        </a>
      </p>
    </Entrance>
  );
}

export function ResetView() {
  const reset = async (text: (name: string) => string) => {
    await call('POST /reset', {
      body: {
        token: address.value.hash.slice(1),
        new_password: text('new_password'),
        remember: Boolean(text('remember')),
      },
    });
    await loadMe();
    navigate('/club', { replace: true });
  };
  return (
    <Entrance title={t('member.reset.title')} lead={t('member.reset.lead')}>
      <Form action={t('member.reset.action')} onSubmit={reset}>
        <Password label={t('member.new-password')} isNew />
        <Remember />
      </Form>
    </Entrance>
  );
}
