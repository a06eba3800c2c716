import type { Room, Verb } from '../api';
import { Button, LinkButton } from '../components/Button';
import { Prose } from '../components/Prose';
import { t } from '../shell/words';
import { analysisLink, headingOfGame } from '../studio/address';

interface Props {
  room: Room;
  title: string;
  note: string;
  onAction: (action: Verb) => void;
}

/** How the game ended, and what can follow. */
export function Result({ room, title, note, onAction }: Props) {
  const { record, series, can, offer } = room;
  // Engines give no help while a series goes on.
  const mayStudy = record.over && (!series || series.over);
  return (
    <div class="result card stack">
      <div>
        <h2>
          <Prose text={title} />
        </h2>
        <p class="muted">
          <Prose text={note} />
        </p>
      </div>
      {series?.over && record.over && (
        <p class="muted">
          <Prose text={series.text} />
        </p>
      )}
      {(room.rated || room.event) && series && !series.over && <p class="muted">{t('offer.interval')}</p>}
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

/** Whose turn it is, over a line about what has gone wrong and one about what has just happened. */
export function Turn({ title, note, error }: { title: string; note: string; error: string }) {
  return (
    <div class="turn">
      <h2>
        <Prose text={title} />
      </h2>
      <p class="field-error" role="alert">
        {error}
      </p>
      <p class="muted">
        <Prose text={note} />
      </p>
    </div>
  );
}
