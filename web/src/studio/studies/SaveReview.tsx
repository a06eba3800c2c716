import { useState } from 'preact/hooks';
import { convert, type GameRecord } from '../../api';
import { createStudy } from '../../api/studies';
import { Button } from '../../components/Button';
import { Dialog } from '../../components/Dialog';
import { Notice } from '../../components/Notice';
import { useTask } from '../../components/useTask';
import { navigate } from '../../shell/router';
import { t } from '../../shell/words';
import type { Heading } from '../address';
import type { Path } from '../analysis/tree';
import { Downloads } from '../files/Downloads';
import { studyLink } from './saving';

/** Keeps a review, as a study that opens at the move on the board or as a file. */
export function SaveReview(props: { annotated: GameRecord; heading: Heading; path: Path }) {
  const [exporting, setExporting] = useState(false);
  const { busy, error, run } = useTask();
  // Of a game that is not in the library, only the address knows these.
  const { date, event, round, site } = props.heading;
  const record = { date, event, round, site, ...props.annotated };
  const save = async () => navigate(studyLink((await createStudy(record)).id, props.path));
  return (
    <>
      <div class="controls">
        <Button kind="quiet" icon="edit" disabled={busy} onClick={() => run(save)}>
          {t('studies.board.save')}
        </Button>
        <Button kind="quiet" icon="download" onClick={() => setExporting(true)}>
          {t('studies.board.export')}
        </Button>
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      {exporting && (
        <Dialog title={t('studies.board.export')} onClose={() => setExporting(false)}>
          <p class="muted">
            {t('studies.board.about-review')} {t('studies.share.about-files')}
          </p>
          <Downloads write={(format) => convert(record, format)} />
        </Dialog>
      )}
    </>
  );
}
