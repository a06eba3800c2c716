import { useState } from 'preact/hooks';
import { importGames, previewImport, undoImport, type Preview } from '../../api';
import { announce } from '../../components/Announcer';
import { Button } from '../../components/Button';
import { errorText, Notice } from '../../components/Notice';
import { offerUndo } from '../../components/UndoNotice';
import { useTask } from '../../components/useTask';
import { t } from '../../shell/words';
import { pairing, particulars } from '../library/GameCard';
import { formatNumber, namesIn, playerNames, specName } from '../names';
import { ContentDialog } from './ContentDialog';
import { useReadings, type Reading } from './useReadings';

interface Props {
  given: Blob[];
  /** Hears of games that have come, or gone again. */
  onChanged: () => void;
  onClose: () => void;
}

function countOf({ answer }: Reading<Preview>): number {
  return Object.values(answer?.counts ?? {}).reduce((sum, count) => sum + count, 0);
}

const holdsAnything = (reading: Reading<Preview>) => countOf(reading) > 0 || reading.answer?.progress;

interface Stored {
  added: number;
  known: number;
  studies: number;
  progress: boolean;
}

function tell({ added, known, studies, progress }: Stored): string {
  return [
    (added > 0 || (studies === 0 && !progress)) && t('studio.import.added', { Count: added }),
    studies > 0 && t('studies.list.imported', { Count: studies }),
    progress && t('studio.import.progress-added'),
    known > 0 && t('studio.import.known', { Count: known }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Shows what files hold, and stores them only when asked. All that one dialog stores is undone together. */
export function ImportDialog({ given, onChanged, onClose }: Props) {
  const readings = useReadings(previewImport);
  const [name] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join(''));
  const [stored, setStored] = useState<Stored>();
  const { busy, run } = useTask();
  const undo = async () => {
    const { deleted } = await undoImport(name).finally(onChanged);
    announce(t('studio.library.deleted', { Count: deleted }));
  };
  const store = async () => {
    const sum: Stored = { added: 0, known: 0, studies: 0, progress: false, ...stored };
    const failed: Reading<Preview>[] = [];
    for (const reading of readings.all.filter(holdsAnything)) {
      try {
        const { added, known, studies = [], progress = false } = await importGames(reading.upload, name);
        sum.added += added;
        sum.known += known;
        sum.studies += studies.length;
        sum.progress ||= progress;
      } catch (error) {
        failed.push({ ...reading, error: errorText(error) });
      }
    }
    setStored(sum);
    onChanged();
    offerUndo({ text: tell(sum), undo });
    if (failed.length > 0) readings.replace(failed);
    else onClose();
  };
  const total = readings.all.reduce((sum, reading) => sum + countOf(reading), 0);
  const isReady = !readings.busy && !busy && readings.all.some(holdsAnything);
  const label = total > 0 ? t('studio.import.store', { Count: total }) : t('studio.import.action');
  return (
    <ContentDialog
      title={t('studio.import.title')}
      action={t('studio.import.read')}
      given={given}
      readings={readings}
      show={(preview) => <Holdings {...preview} />}
      onClose={onClose}
    >
      <div class="pinned">
        {stored && <Notice>{tell(stored)}</Notice>}
        <Button kind="primary" disabled={!isReady} onClick={() => run(store)}>
          {busy ? t('studio.import.storing') : label}
        </Button>
      </div>
    </ContentDialog>
  );
}

function Holdings({ counts, first, progress }: Preview) {
  const learned = progress && <p>{t('studio.import.progress')}</p>;
  if (!first) return <div role="status">{learned}</div>;
  const kinds = Object.entries(counts).map(
    ([spec, count]) =>
      `${specName(spec)}: ${t('studio.library.games', { Count: count, Number: formatNumber(count) })}`,
  );
  return (
    <div role="status">
      <p>{kinds.join('; ')}</p>
      <p class="muted">
        {t('studio.import.first', {
          Game: `${pairing(playerNames(first.board, namesIn(first.record)))} · ${particulars(first)}`,
        })}
      </p>
      {learned}
    </div>
  );
}
