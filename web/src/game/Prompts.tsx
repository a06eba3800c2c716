import type { Offer, Room } from '../api';
import { Button } from '../components/Button';
import { Prose } from '../components/Prose';
import { t } from '../shell/words';
import { absences } from './sentences';
import { SideChoice } from './SideChoice';
import type { Command } from './useTable';

interface Props {
  room: Room;
  onCommand: Command;
}

/** All that waits for the viewer's answer, and the answer to their own offer. It is always in sight. */
export function Prompts({ room, onCommand }: Props) {
  return (
    <div class="prompts">
      {room.can.includes('decide') && room.choices.length > 0 && (
        <SideChoice room={room} onChoose={(choice) => onCommand('decide', { choice })} />
      )}
      {room.offer && <OfferCard room={room} offer={room.offer} onCommand={onCommand} />}
      {room.closed_offer && (
        <p class="offer-closed">
          <Prose text={room.closed_offer} />
        </p>
      )}
      {absences(room) && <Absence room={room} onCommand={onCommand} />}
    </div>
  );
}

function OfferCard({ room, offer, onCommand }: Props & { offer: Offer }) {
  const agreed = room.seats.some(({ mine, seat }) => mine && offer.seats.includes(seat));
  return (
    <div class="offer" role="group" aria-label={offer.text}>
      <p>
        <Prose text={offer.text} />
      </p>
      {room.can.includes('decline') && (
        <div class="row">
          {room.can.includes(offer.action) && (
            <Button kind="primary" onClick={() => onCommand(offer.action)}>
              {t('web.online.accept')}
            </Button>
          )}
          <Button onClick={() => onCommand('decline')}>
            {t(agreed ? 'web.online.withdraw' : 'web.online.decline')}
          </Button>
        </div>
      )}
    </div>
  );
}

function Absence({ room, onCommand }: Props) {
  return (
    <div class="offer">
      <p>
        <Prose text={absences(room)} />
      </p>
      {room.can.includes('claim') && (
        <div class="row">
          <Button onClick={() => onCommand('claim', { choice: 'win' })}>{t('web.online.claim-win')}</Button>
          <Button onClick={() => onCommand('claim', { choice: 'draw' })}>{t('web.online.claim-draw')}</Button>
        </div>
      )}
    </div>
  );
}
