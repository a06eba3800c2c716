import { useState } from 'preact/hooks';
import type { SignedIn } from '../api';
import { call, request } from '../api/client';
import { Button, IconButton } from '../components/Button';
import { CopyField } from '../components/CopyField';
import { ConfirmDialog, Dialog } from '../components/Dialog';
import { Notice } from '../components/Notice';
import { useLoad } from '../components/useLoad';
import { useTask } from '../components/useTask';
import { site } from '../shell/site';
import { t } from '../shell/words';
import { Entry, Form, Section } from './forms';
import { me } from './me';
import { MemberLink } from './MemberLink';

const listBots = (signal: AbortSignal) => call('GET /bots', { signal });

/** The member's bots. A token is shown once, when it is made. */
export function Bots() {
  const { value, error, reload } = useLoad(listBots);
  const task = useTask();
  const [made, setMade] = useState<SignedIn>();
  const [deleting, setDeleting] = useState<string>();
  const change = (send: () => Promise<unknown>) => () => task.run(() => send().finally(reload));
  const add = async (text: (name: string) => string) =>
    setMade(await call('POST /bots', { body: { name: text('bot') } }).finally(reload));
  const problem = error ?? task.error;
  return (
    <Section title={t('member.bots.title')} about={t('member.bots.about')}>
      {value && value.bots.length > 0 && (
        <ul class="member-rows">
          {value.bots.map((bot) => (
            <li key={bot.name}>
              <MemberLink member={bot} />
              <div class="row">
                {bot.has_token ? (
                  <Button onClick={change(() => request('DELETE /bots/{name}/token', { path: bot }))}>
                    {t('member.bots.revoke')}
                  </Button>
                ) : (
                  <Button
                    onClick={change(() => call('POST /bots/{name}/token', { path: bot }).then(setMade))}
                  >
                    {t('member.bots.renew')}
                  </Button>
                )}
                <IconButton
                  icon="trash"
                  label={t('member.delete.named', { Name: bot.name })}
                  onClick={() => setDeleting(bot.name)}
                />
              </div>
            </li>
          ))}
        </ul>
      )}
      {problem && <Notice tone="error">{problem}</Notice>}
      <Form action={t('member.bots.add')} kind="plain" onSubmit={add}>
        <Entry name="bot" label={t('member.bots.name')} maxLength={me.value.name_length} />
      </Form>
      {made && <TokenDialog {...made} onClose={() => setMade(undefined)} />}
      {deleting && (
        <ConfirmDialog
          title={t('member.delete.named', { Name: deleting })}
          action={t('member.delete.action')}
          onConfirm={change(() => request('DELETE /bots/{name}', { path: { name: deleting } }))}
          onClose={() => setDeleting(undefined)}
        >
          {t('member.delete.about')}
        </ConfirmDialog>
      )}
    </Section>
  );
}

function TokenDialog({ member, token = '', onClose }: SignedIn & { onClose: () => void }) {
  return (
    <Dialog title={t('member.bots.token-of', { Name: member.name })} onClose={onClose}>
      <CopyField
        label={t('member.bots.token')}
        help={t('member.bots.about-token')}
        text={token}
        action={t('member.bots.copy')}
        done={t('member.bots.copied')}
      />
      <p class="muted">{t('member.bots.run')}</p>
      <code class="command">{`PARLOR_TOKEN=${token} parlor join ${site.value.origin} smart`}</code>
    </Dialog>
  );
}
