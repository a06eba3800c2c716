import { useState } from 'preact/hooks';
import { exportGames, summarizeExport, type ExportRequest, type ExportSummary } from '../../api';
import { Button } from '../../components/Button';
import { Notice } from '../../components/Notice';
import { useTask } from '../../components/useTask';
import { site } from '../../shell/site';
import { t } from '../../shell/words';
import { Diagram, type Draw } from './Diagram';
import { toPNG } from './png';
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
  png: 'studio.format.png',
};

const downloadTimeout = 60_000;

export function save(file: File): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(file);
  anchor.download = file.name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), downloadTimeout);
}

type Write = (format: string) => Promise<File>;

/** A button for each format. With `draw`, the pictures are of one position, and have a preview. */
export function Downloads({ write, draw }: { write: Write; draw?: Draw }) {
  const { formats } = site.value;
  const label = t('studio.export.formats');
  if (!draw) return <Buttons label={label} formats={[...formats, 'png']} write={write} />;
  return (
    <>
      <Diagram draw={draw}>
        {(style) => (
          <Buttons label={t('studio.diagram.title')} formats={['svg', 'png']} write={() => draw(style)} />
        )}
      </Diagram>
      <Buttons label={label} formats={formats.filter((format) => format !== 'svg')} write={write} />
    </>
  );
}

/** The file is fetched first, so that a refusal is shown and not saved. */
function Buttons({ label, formats, write }: { label: string; formats: string[]; write: Write }) {
  const { busy, error, run } = useTask();
  const download = async (format: string) =>
    save(await (format === 'png' ? write('svg').then(toPNG) : write(format)));
  return (
    <>
      <div class="downloads" role="group" aria-label={label}>
        {formats.map((format) => (
          <Button key={format} icon="download" disabled={busy} onClick={() => run(() => download(format))}>
            <b>{format.toUpperCase()}</b> <small>{aboutIds[format] && t(aboutIds[format])}</small>
          </Button>
        ))}
      </div>
      {error && <Notice tone="error">{error}</Notice>}
    </>
  );
}

/** Downloads of the library's games, which tell afterwards what the file leaves out. A ply is that of one game's diagram. */
export function Exports({ games, ply }: { games: Omit<ExportRequest, 'format'>; ply?: number }) {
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
  const draw: Draw = (style) => exportGames({ ...games, format: 'svg', style, ply });
  return (
    <>
      <Downloads write={write} draw={ply === undefined ? undefined : draw} />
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
