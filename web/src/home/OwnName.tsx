import { TextField } from '../components/fields';
import { site } from '../shell/site';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import { quick } from './quick';

/** The name under which the visitor plays online, which the browser remembers. */
export function OwnName() {
  return (
    <TextField
      label={t('web.online.name')}
      value={useStore(quick).name}
      maxLength={site.value.limits.name_length}
      placeholder={t('web.setup.optional')}
      onChange={(name) => quick.change({ name })}
    />
  );
}
