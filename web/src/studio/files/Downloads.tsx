import { useState } from 'preact/hooks';
import { exportGames, summarizeExport, type ExportRequest, type ExportSummary } from '../../api';
import { Button } from '../../components/Button';
import { Notice } from '../../components/Notice';
import { useTask } from '../../components/useTask';
import { site } from '../../shell/site';
import { t } from '../../shell/words';
import { Sentences } from './ReadingCard';

// A format that has no sentence here is shown by its name alone.
const aboutIds: Record<string, string> = {
  jsonl: 'studio.format.jsonl',
  text: 'studio.format.text',
  sgf: 'studio.format.sgf',
  pgn: 'studio.format.pgn',
  ggf: 'studio.format.ggf',
  psq: 'studio.format.psq',
  renlib: 'studio.format.renlib',
  svg: 'studio.format.svg',
};

const downloadTimeout = 60_000;

export function save(file: File): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(file);
  anchor.download = file.name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), downloadTimeout);
}

/** A button for each format. The file is fetched first, so that a refusal is shown and not saved. */
export function Downloads({ write }: { write: (format: string) => Promise<File> }) {
  const { busy, error, run } = useTask();
  return (
    <>
      <div class="downloads" role="group" aria-label={t('studio.export.formats')}>
        {site.value.formats.map((format) => (
          <Button
            key={format}
            icon="download"
            disabled={busy}
            onClick={() => run(() => write(format).then(save))}
          >
            <b>{format.toUpperCase()}</b> <small>{aboutIds[format] && t(aboutIds[format])}</small>
          </Button>
        ))}
      </div>
      {error && <Notice tone="error">{error}</Notice>}
    </>
  );
}

/** Downloads of the library's games, which tell afterwards what the file leaves out. */
export function Exports({ games }: { games: Omit<ExportRequest, 'format'> }) {
  const [summary, setSummary] = useState<ExportSummary>();
  const write = async (format: string) => {
    setSummary(undefined);
    const [file, told] = await Promise.all([
      exportGames({ ...games, format }),
      summarizeExport({ ...games, format }),
    ]);
    setSummary(told);
    return file;
  };
  return (
    <>
      <Downloads write={write} />
      {summary && (
        <Notice tone={summary.left_out > 0 ? 'error' : 'good'}>
          <p>
            {t('studio.export.written', { Count: summary.written })}{' '}
            {summary.left_out > 0 && <b>{t('studio.export.left-out', { Count: summary.left_out })}</b>}
          </p>
          {summary.remarks.length > 0 && <Sentences sentences={summary.remarks} />}
        </Notice>
      )}
    </>
  );
}
