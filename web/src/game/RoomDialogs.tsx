import { useState } from 'preact/hooks';
import type { Room } from '../api';
import { IconButton } from '../components/Button';
import { Dialog } from '../components/Dialog';
import { useKeys } from '../components/useKeys';
import { t } from '../shell/words';
import { HelpDialog } from './HelpDialog';
import { Invitation } from './WaitingRoom';

/** The buttons beside the title, and what they open. */
export function RoomDialogs({ room }: { room: Room }) {
  const [open, setOpen] = useState<'help' | 'link'>();
  const close = () => setOpen(undefined);
  useKeys({ '?': () => setOpen('help') });
  return (
    <>
      {room.online && (
        <IconButton icon="link" label={t('web.online.share')} onClick={() => setOpen('link')} />
      )}
      <IconButton icon="rules" label={t('web.game.rules')} onClick={() => setOpen('help')} />
      {open === 'help' && <HelpDialog room={room} onClose={close} />}
      {open === 'link' && (
        <Dialog title={t('web.online.share')} onClose={close}>
          <Invitation room={room} />
        </Dialog>
      )}
    </>
  );
}
