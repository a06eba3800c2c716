import { useRef, useState } from 'preact/hooks';
import type { Room } from '../api/rooms';
import { announce } from '../components/Announcer';
import { Button } from '../components/Button';
import { Field, TextField } from '../components/fields';
import { changeQuick, quick } from '../home/quick';
import { longestName } from '../setup/players';
import { site } from '../shell/site';
import { useStore } from '../shell/store';
import { t } from '../shell/words';

/** The room's link, ready to be copied. */
export function Invitation({ room }: { room: Room }) {
  const { origin, shared } = site.value;
  const link = `${origin}/game/${room.id}`;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  const copy = () => {
    field.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the Clipboard API is missing over plain HTTP on a home network
    if (!document.execCommand('copy')) return;
    setCopied(true);
    announce(t('web.online.copied'));
  };

  return (
    <div class="stack">
      <Field
        label={t('web.online.link')}
        help={t(room.phase === 'waiting' ? 'web.online.about-link' : 'web.online.about-watching')}
      >
        {(tie) => (
          <input
            {...tie}
            ref={field}
            type="text"
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
      </Field>
      <Button kind="primary" icon={copied ? 'check' : 'copy'} onClick={copy}>
        {t(copied ? 'web.online.copied' : 'web.online.copy')}
      </Button>
      {!shared && <p class="muted">{t('web.online.private', { Command: 'parlor web --listen :7337' })}</p>}
    </div>
  );
}

/** For someone who has followed an invitation. */
export function SeatOffer({ onSit }: { onSit: (name: string) => void }) {
  const { name } = useStore(quick);
  const submit = (event: Event) => {
    event.preventDefault();
    onSit(name.trim());
  };
  return (
    <form class="stack" onSubmit={submit}>
      <TextField
        label={t('web.online.name')}
        value={name}
        maxLength={longestName}
        placeholder={t('web.setup.optional')}
        onChange={(typed) => changeQuick({ name: typed })}
      />
      <Button type="submit" kind="primary">
        {t('web.online.sit')}
      </Button>
    </form>
  );
}
