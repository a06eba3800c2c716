import { convert, type Scene } from '../../api';
import { IconButton } from '../../components/Button';
import { Dialog } from '../../components/Dialog';
import { Field } from '../../components/fields';
import { useCopy } from '../../components/useCopy';
import { localNote } from '../../shell/sharing';
import { t } from '../../shell/words';
import { Downloads } from '../files/Downloads';

/** The position on the board and the moves that led to it, to copy or to download. */
export function ShareDialog({
  scene,
  address,
  onClose,
}: {
  scene: Scene;
  address: string;
  onClose: () => void;
}) {
  const { game, start, moves, colours, board } = scene;
  const players = colours.map(() => ({ name: '' }));
  const record = { format: 1, game, start, moves, players, over: board.over, winner: board.winner };
  const note = localNote(address);
  return (
    <Dialog title={t('studio.share.title')} onClose={onClose}>
      <CopyField
        label={t('studio.share.position')}
        action={t('studio.share.copy-position')}
        text={board.position}
      />
      {moves.length > 0 && (
        <CopyField
          label={t('web.moves.label')}
          action={t('studio.share.copy-moves')}
          text={moves.join(' ')}
        />
      )}
      <CopyField label={t('studio.share.link')} action={t('web.online.copy')} text={address} />
      {note && <p class="field-help">{note}</p>}
      <Downloads write={(format) => convert(record, format)} />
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
