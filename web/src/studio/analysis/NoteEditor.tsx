import { useState } from 'preact/hooks';
import type { Board } from '../../api';
import { cellName, moveName } from '../../board/names';
import { announce } from '../../components/Announcer';
import { Button } from '../../components/Button';
import { useKeys } from '../../components/useKeys';
import { t } from '../../shell/words';
import { NoteCard } from './NoteCard';
import { glyphs, labelTools, toggleGlyph, toggleLabel } from './notes';
import type { Variations } from './useTree';

const commentId = 'comment';

/** The tool by which a choice of cell labels it and plays no move. */
export function useLabelling(board: Board, { note = { ply: 0 }, annotate }: Variations) {
  const [tool, setTool] = useState<string>();
  useKeys(tool ? { Escape: () => setTool(undefined) } : {});
  const label = (index: number) => {
    const Cell = cellName(board, index);
    const next = toggleLabel(note, Cell, tool ?? '');
    const Text = next.labels?.find(({ cell }) => cell === Cell)?.text;
    annotate?.(next);
    announce(Text ? t('studies.note.labelled', { Cell, Text }) : t('studies.note.cleared', { Cell }));
  };
  // The cube's cells lie behind one another, and no format has labels for them.
  return { tool, setTool, isOffered: board.layers === 1, onCell: tool ? label : undefined };
}

interface Props {
  variations: Variations;
  labelling: ReturnType<typeof useLabelling>;
}

/** The comment, the marks and the labels of the position on the board. */
export function NoteEditor({ variations: { path, note = { ply: 0 }, annotate }, labelling }: Props) {
  const { tool, setTool } = labelling;
  const move = path.at(-1);
  useKeys({ c: () => document.getElementById(commentId)?.focus() });
  return (
    <section class="card note-editor" aria-label={t('studies.note.title')}>
      <textarea
        id={commentId}
        rows={2}
        aria-label={t('studio.analysis.comment')}
        placeholder={move ? t('studies.note.on-move', { Move: moveName(move) }) : t('studies.note.on-start')}
        value={note.comment ?? ''}
        onInput={(event) => annotate?.({ ...note, comment: event.currentTarget.value }, true)}
        onKeyDown={(event) => event.key === 'Escape' && !event.isComposing && event.currentTarget.blur()}
      />
      <div class="note-tools">
        <div role="group" aria-label={t('studies.note.marks')}>
          {glyphs.map(({ glyph, sign, nameId }) => (
            <Sign
              key={glyph}
              sign={sign}
              name={t(nameId)}
              isOn={note.glyphs?.includes(glyph) ?? false}
              disabled={!move}
              onClick={() => annotate?.(toggleGlyph(note, glyph))}
            />
          ))}
        </div>
        {labelling.isOffered && (
          <div role="group" aria-label={t('studies.note.labels')}>
            {labelTools.map(({ sign, nameId }) => (
              <Sign
                key={sign}
                sign={sign}
                name={t(nameId)}
                isOn={sign === tool}
                onClick={() => setTool(sign === tool ? undefined : sign)}
              />
            ))}
          </div>
        )}
      </div>
      <p class="field-help" role="status">
        {tool && t('studies.note.labelling')}
      </p>
      <NoteCard note={{ ...note, comment: undefined }} />
    </section>
  );
}

function Sign(props: { sign: string; name: string; isOn: boolean; disabled?: boolean; onClick: () => void }) {
  const { sign, name, isOn, ...button } = props;
  return (
    <Button {...button} kind="quiet" aria-label={`${sign} ${name}`} title={name} aria-pressed={isOn}>
      {sign}
    </Button>
  );
}
