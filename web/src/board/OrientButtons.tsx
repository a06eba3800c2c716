import { announce } from '../components/Announcer';
import { IconButton } from '../components/Button';
import { t } from '../shell/words';
import { mirrored, orientation, turned, type Orientation } from './orientation';

export function OrientButtons() {
  const change = (next: (seen: Orientation) => Orientation, toldId: string) => () => {
    orientation.set(next(orientation.value));
    announce(t(toldId));
  };
  return (
    <>
      <span class="turn-board">
        <IconButton icon="turn" label={t('web.board.turn')} onClick={change(turned, 'web.board.turned')} />
      </span>
      <IconButton
        icon="mirror"
        label={t('web.board.mirror')}
        onClick={change(mirrored, 'web.board.mirrored')}
      />
    </>
  );
}
