import type { Room } from '../api';
import { Button } from '../components/Button';
import { CopyField } from '../components/CopyField';
import { Notice } from '../components/Notice';
import { QRCode } from '../components/QRCode';
import { OwnName } from '../home/OwnName';
import { quick } from '../home/quick';
import { localNote, SharingSwitch } from '../shell/sharing';
import { site } from '../shell/site';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import type { Command } from './useTable';

/** Until every seat is taken: the link for those who sit, and a seat for those who have followed it. */
export function WaitingRoom({ room, onCommand }: { room: Room; onCommand: Command }) {
  const invited = room.can.includes('sit') && !room.seats.some((seat) => seat.mine);
  return (
    <>
      <div class="lobby card stack">
        <h2>{invited ? t('web.online.invited') : room.status}</h2>
        {invited ? <SeatOffer onSit={(name) => onCommand('sit', { name })} /> : <Invitation room={room} />}
        {invited && room.public && <p class="muted">{t('web.online.about-watching')}</p>}
        {room.seats
          .filter((seat) => seat.may_free)
          .map(({ seat, mine, name }) => (
            <Button key={seat} onClick={() => onCommand('leave', { seat })}>
              {mine ? t('web.online.leave') : t('web.online.free', { Name: name })}
            </Button>
          ))}
      </div>
      <p class="move-list-empty">{room.rules}</p>
    </>
  );
}

function aboutLinkId(room: Room): string {
  if (room.phase === 'waiting') return room.private ? 'member.room.invite' : 'web.online.about-link';
  return room.private ? 'member.room.private' : 'web.online.about-watching';
}

/** The room's link, ready to be copied. */
export function Invitation({ room }: { room: Room }) {
  const { origin, can_share } = useStore(site);
  const link = `${origin}/game/${room.id}`;
  const note = localNote(link);
  return (
    <div class="stack">
      {can_share && <SharingSwitch />}
      {!can_share && note && <Notice>{note}</Notice>}
      <CopyField label={t('web.online.link')} help={t(aboutLinkId(room))} text={link} />
      {!note && <QRCode text={link} label={t('web.online.code')} />}
    </div>
  );
}

/** For someone who has followed an invitation. */
function SeatOffer({ onSit }: { onSit: (name: string) => void }) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSit(quick.value.name.trim());
  };
  return (
    <form class="stack" onSubmit={submit}>
      <OwnName />
      <Button type="submit" kind="primary">
        {t('web.online.sit')}
      </Button>
    </form>
  );
}
