import { me } from '../club/me';
import { TextField } from '../components/fields';
import { site } from '../shell/site';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import { quick } from './quick';

/** The name under which the visitor plays online, which the browser remembers. A member has theirs. */
export function OwnName() {
  const { name: given } = useStore(quick);
  const { member } = useStore(me);
  if (member) return <p class="muted">{t('member.room.playing-as', { Name: member.name })}</p>;
  return (
    <TextField
      label={t('web.online.name')}
      value={given}
      maxLength={site.value.limits.name_length}
      placeholder={t('web.setup.optional')}
      onChange={(name) => quick.change({ name })}
    />
  );
}
