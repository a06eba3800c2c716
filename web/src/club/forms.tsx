import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../components/Button';
import { Field } from '../components/fields';
import { Notice } from '../components/Notice';
import { useTask } from '../components/useTask';
import { t } from '../shell/words';
import { me } from './me';

interface FormProps {
  action: string;
  kind?: 'primary' | 'plain' | 'danger';
  /** Gets the text of each field by its name, and may give a sentence to show. */
  onSubmit: (text: (name: string) => string) => Promise<string | undefined> | Promise<void>;
  children: ComponentChildren;
}

/** A form that a password manager can fill in. It is emptied once it has succeeded. */
export function Form({ action, kind = 'primary', onSubmit, children }: FormProps) {
  const { busy, error, run } = useTask();
  const [done, setDone] = useState('');
  const submit = (event: Event) => {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget as HTMLFormElement;
    const fields = new FormData(form);
    setDone('');
    run(async () => {
      setDone((await onSubmit((name) => (fields.get(name) as string | null) ?? '')) ?? '');
      form.reset();
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      {error && <Notice tone="error">{error}</Notice>}
      {done && <Notice tone="good">{done}</Notice>}
      <Button type="submit" kind={kind} disabled={busy}>
        {action}
      </Button>
    </form>
  );
}

interface EntryProps {
  name: string;
  label: string;
  help?: string;
  autocomplete?: string;
  maxLength?: number;
  defaultValue?: string;
}

/** A line of text in a Form. */
export function Entry({ label, help, autocomplete = 'off', ...input }: EntryProps) {
  return (
    <Field label={label} help={help}>
      {(tie) => (
        <input
          {...tie}
          {...input}
          type="text"
          required
          autocomplete={autocomplete}
          autocapitalize="none"
          spellcheck={false}
        />
      )}
    </Field>
  );
}

/** A password in a Form, which can be shown in place of being typed twice. */
export function Password({ label, isNew = false }: { label: string; isNew?: boolean }) {
  const [shown, setShown] = useState(false);
  return (
    <Field
      label={label}
      help={isNew ? t('member.about-password', { Least: me.value.password_length }) : undefined}
    >
      {(tie) => (
        <div class="password">
          <input
            {...tie}
            {...(shown ? { type: 'text' } : { type: 'password' })}
            name={isNew ? 'new_password' : 'password'}
            required
            autocomplete={isNew ? 'new-password' : 'current-password'}
            autocapitalize="none"
            spellcheck={false}
          />
          <IconButton
            icon="eye"
            label={t('member.show')}
            aria-pressed={shown}
            onClick={() => setShown(!shown)}
          />
        </div>
      )}
    </Field>
  );
}

export function Remember() {
  return (
    <div>
      <label class="switch">
        <span>{t('member.remember')}</span>
        <input type="checkbox" role="switch" name="remember" />
      </label>
      <p class="field-help">{t('member.about-remember')}</p>
    </div>
  );
}

/** One topic of a screen. */
export function Section({
  title,
  about,
  children,
}: {
  title: string;
  about?: string;
  children: ComponentChildren;
}) {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {about && <p class="muted">{about}</p>}
      {children}
    </section>
  );
}
