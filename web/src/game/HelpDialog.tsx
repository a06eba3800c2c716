import type { Room } from '../api';
import { helpOf } from '../board/BoardView';
import { Dialog } from '../components/Dialog';
import { Shortcuts, type Shortcut } from '../components/Shortcuts';
import { describeSpec } from '../setup/options';
import { t } from '../shell/words';

const shortcuts: Shortcut[] = [
  [['/'], 'web.moves.type'],
  [['←', '→'], 'web.moves.browse'],
  [['U'], 'web.game.undo'],
  [['Y'], 'web.game.redo'],
  [['H'], 'web.game.hint'],
  [['P'], 'web.game.pause'],
  [['S'], 'web.game.step'],
  [['?'], 'web.game.rules'],
];

/** The game's rules, and the keys. */
export function HelpDialog({ room, onClose }: { room: Room; onClose: () => void }) {
  const { keys, how } = helpOf(room.board);
  return (
    <Dialog title={describeSpec(room.record.game).title} onClose={onClose}>
      <p>{room.rules}</p>
      {how && <p>{t(how)}</p>}
      <h3 class="eyebrow">{t('web.game.keyboard')}</h3>
      <p class="muted">{t(keys)}</p>
      {room.stage && <p class="muted">{t('opening.keys')}</p>}
      <Shortcuts shortcuts={shortcuts} />
    </Dialog>
  );
}
