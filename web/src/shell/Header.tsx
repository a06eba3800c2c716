import { useState } from 'preact/hooks';
import { SignedInAs } from '../club/Identity';
import { IconButton } from '../components/Button';
import { InboxButton } from '../lobby/InboxButton';
import { isStatic } from '../mode';
import { SettingsDialog } from './SettingsDialog';
import { t } from './words';

/** The parts of the page, and the first words of the paths that belong to each. */
const sections = [
  { href: '/', labelId: 'web.nav.play', holds: ['', 'new', 'game'] },
  { href: '/puzzles', labelId: 'web.nav.puzzles', holds: ['puzzles', 'learn', 'training'] },
  { href: '/analysis', labelId: 'web.nav.analysis', holds: ['analysis', 'studies'] },
  { href: '/library', labelId: 'web.nav.library', holds: ['library', 'review', 'tournaments'] },
  ...(isStatic ? [] : [{ href: '/club', labelId: 'member.club', holds: ['club'] }]),
];

/** Following the link would replace the static site's address. */
function skip(event: Event): void {
  event.preventDefault();
  document.getElementById('main')?.focus();
}

export function Header({ path }: { path: string }) {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const here = path.split('/')[1] ?? '';
  return (
    <header class="header">
      <a class="skip" href="#main" onClick={skip}>
        {t('web.nav.skip')}
      </a>
      <a class="brand" href="/" aria-label={t('web.name')}>
        <img src={`${import.meta.env.BASE_URL}favicon.svg`} alt="" width={30} height={30} />
        <span>{t('web.name')}</span>
      </a>
      <nav aria-label={t('web.nav.label')}>
        {sections.map(({ href, labelId, holds }) => (
          <a key={href} href={href} aria-current={holds.includes(here) ? 'true' : undefined}>
            {t(labelId)}
          </a>
        ))}
      </nav>
      {!isStatic && <InboxButton path={path} />}
      <SignedInAs />
      <IconButton icon="settings" label={t('web.settings.title')} onClick={() => setSettingsOpen(true)} />
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </header>
  );
}
