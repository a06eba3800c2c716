import type { Sheet } from '../api';
import { download } from '../api/client';
import { Button } from '../components/Button';
import { Icon } from '../components/Icon';
import { t } from '../shell/words';
import { save } from '../studio/files/Downloads';

/** The ways out of the page for an event: to a projector, and to a spreadsheet. */
export function Exports({ sheet, run }: { sheet: Sheet; run: (task: () => Promise<void>) => void }) {
  const saveStandings = async () => {
    const file = await download('GET /events/{id}/csv', { path: { id: String(sheet.id) } });
    save(new File([file], `${sheet.name}.csv`, { type: file.type }));
  };
  return (
    <>
      <a class="button button-plain" href={`/club/events/${sheet.id}/screen`} target="_blank" rel="noopener">
        <Icon name="eye" />
        <span>{t('arbiter.project')}</span>
      </a>
      <Button icon="download" onClick={() => run(saveStandings)}>
        {t('arbiter.csv')}
      </Button>
    </>
  );
}
