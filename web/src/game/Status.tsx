import type { Offer, Room, Verb } from '../api';
import { Button, LinkButton } from '../components/Button';
import { t } from '../shell/words';
import { analysisLink, headingOfGame } from '../studio/address';
import { headline } from './sentences';

interface Props {
  room: Room;
  onAction: (action: Verb) => void;
}

/** How the game ended, and what can follow. */
export function Result({ room, onAction }: Props) {
  const { record, series, can, offer } = room;
  // Engines give no help while a series goes on.
  const mayStudy = !series || series.over;
  return (
    <div class="result card stack">
      <div>
        <h2>{headline(room)}</h2>
        <p class="muted">{room.status}</p>
      </div>
      {series?.over && <p class="muted">{series.text}</p>}
      {!offer && can.includes('next') && (
        <Button kind="primary" icon="play" onClick={() => onAction('next')}>
          {t('web.series.next')}
        </Button>
      )}
      {!offer && can.includes('rematch') && (
        <Button kind="primary" icon="rematch" onClick={() => onAction('rematch')}>
          {t('web.game.rematch')}
        </Button>
      )}
      {mayStudy && (
        <div class="result-links">
          {room.library_id !== null && (
            <LinkButton icon="chart" href={`/review/${room.library_id}`}>
              {t('web.game.review')}
            </LinkButton>
          )}
          <LinkButton icon="search" href={analysisLink(record, undefined, headingOfGame(room))}>
            {t('web.game.analyse')}
          </LinkButton>
        </div>
      )}
    </div>
  );
}

/** A takeback, a rematch or a next game that waits for consent. */
export function OfferCard({ room, offer, onAction }: Props & { offer: Offer }) {
  const agreed = room.seats.some(({ mine, seat }) => mine && offer.seats.includes(seat));
  return (
    <div class="offer" role="group" aria-label={offer.text}>
      <p>{offer.text}</p>
      <div class="row">
        {!agreed && room.can.includes(offer.action) && (
          <Button kind="primary" onClick={() => onAction(offer.action)}>
            {t('web.online.accept')}
          </Button>
        )}
        {room.can.includes('decline') && (
          <Button onClick={() => onAction('decline')}>
            {t(agreed ? 'web.online.withdraw' : 'web.online.decline')}
          </Button>
        )}
      </div>
    </div>
  );
}

/** Whose turn it is, over a line about what has just happened or gone wrong. */
export function Turn({ title, note, error }: { title: string; note: string; error: string }) {
  return (
    <div class="turn">
      <h2>{title}</h2>
      <p class="field-error" role="alert">
        {error}
      </p>
      {!error && <p class="muted">{note}</p>}
    </div>
  );
}
