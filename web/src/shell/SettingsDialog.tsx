import { Dialog } from '../components/Dialog';
import { Choice, SelectField, Switch } from '../components/fields';
import { settings } from './settings';
import { playSound } from './sound';
import { useStore } from './store';
import { t, words } from './words';

/** A language is named in itself, so that anyone can find their own. */
function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const chosen = useStore(settings);
  const system = { value: 'system', label: t('web.settings.system') } as const;
  return (
    <Dialog title={t('web.settings.title')} onClose={onClose}>
      <Choice
        label={t('web.settings.theme')}
        value={chosen.theme}
        options={[
          system,
          { value: 'light', label: t('web.settings.light') },
          { value: 'dark', label: t('web.settings.dark') },
        ]}
        onChange={(theme) => settings.change({ theme })}
      />
      <Choice
        label={t('web.settings.contrast')}
        value={chosen.contrast}
        options={[
          system,
          { value: 'normal', label: t('web.settings.normal') },
          { value: 'high', label: t('web.settings.high') },
        ]}
        onChange={(contrast) => settings.change({ contrast })}
      />
      <Choice
        label={t('web.settings.motion')}
        value={chosen.motion}
        options={[
          system,
          { value: 'full', label: t('web.settings.full') },
          { value: 'reduced', label: t('web.settings.reduced') },
        ]}
        onChange={(motion) => settings.change({ motion })}
      />
      <Choice
        label={t('web.settings.confirm')}
        value={chosen.confirm}
        options={[
          { value: 'touch', label: t('web.settings.touch') },
          { value: 'always', label: t('web.settings.always') },
          { value: 'never', label: t('web.settings.never') },
        ]}
        onChange={(confirm) => settings.change({ confirm })}
      />
      <SelectField
        label={t('web.settings.language')}
        value={chosen.language}
        options={[
          { value: '', label: t('web.settings.browser') },
          ...words.value.languages.map((value) => ({ value, label: ownName(value) })),
        ]}
        onChange={(language) => settings.change({ language })}
      />
      <Switch
        label={t('web.settings.sound')}
        value={chosen.sound}
        onChange={(sound) => {
          settings.change({ sound });
          playSound('stones');
        }}
      />
      <Switch
        label={t('web.settings.shortcuts')}
        value={chosen.shortcuts}
        onChange={(shortcuts) => settings.change({ shortcuts })}
      />
    </Dialog>
  );
}
