import { convert, type Scene } from '../../api';
import { IconButton } from '../../components/Button';
import { Dialog } from '../../components/Dialog';
import { Field } from '../../components/fields';
import { useCopy } from '../../components/useCopy';
import { localNote } from '../../shell/sharing';
import { t } from '../../shell/words';
import type { Heading } from '../address';
import { Downloads } from '../files/Downloads';
import { StudyLink } from '../studies/StudyActions';
import { lineOf } from './records';
import { promoted } from './tree';
import type { Variations } from './useTree';

interface Props {
  scene: Scene;
  variations: Variations;
  heading: Heading;
  address: string;
  onClose: () => void;
}

/** The position on the board and its line, to copy or to download. */
export function ShareDialog({
  scene,
  variations,
  heading: { names, result, ...facts },
  address,
  onClose,
}: Props) {
  const { game, start, colours, board } = scene;
  const { tree, line, record: source, study } = variations;
  const players = colours.map((_, index) => ({ name: names[index] ?? '' }));
  const note = localNote(address);
  // A picture is of the position on the board. The server finds out whether the moves end the game.
  const write = (format: string, style?: string) => {
    if (study && format !== 'svg') return study.export(format);
    const plies = result ? source?.moves.length : undefined;
    const whole = lineOf(promoted(tree, line), source?.note, plies);
    const notes = lineOf(promoted(tree, scene.moves), source?.note, scene.moves.length).notes;
    const played = format === 'svg' ? { moves: scene.moves, notes } : whole;
    const record = { format: 1, game, start, ...played, players, over: false, winner: null, ...facts };
    return convert(record, format, played.moves.length === whole.moves.length ? result : undefined, style);
  };
  return (
    <Dialog title={t('studio.share.title')} onClose={onClose}>
      {study && <StudyLink study={study} />}
      <CopyField
        label={t('studio.share.position')}
        action={t('studio.share.copy-position')}
        text={board.position}
      />
      {line.length > 0 && (
        <CopyField label={t('web.moves.label')} action={t('studio.share.copy-moves')} text={line.join(' ')} />
      )}
      {!study && <CopyField label={t('studio.share.link')} action={t('web.online.copy')} text={address} />}
      {note && !study && <p class="field-help">{note}</p>}
      <p class="field-help">{t(study ? 'studies.share.about-files' : 'studio.share.about-files')}</p>
      <Downloads write={write} draw={(style) => write('svg', style)} />
    </Dialog>
  );
}

function CopyField({ label, action, text }: { label: string; action: string; text: string }) {
  const { field, copied, copy } = useCopy(text, t('studio.share.copied'));
  return (
    <Field label={label}>
      {(tie) => (
        <div class="copy-field">
          <input {...tie} ref={field} class="code" type="text" readOnly value={text} />
          <IconButton icon={copied ? 'check' : 'copy'} label={action} onClick={copy} />
        </div>
      )}
    </Field>
  );
}
