import { useCallback } from 'preact/hooks';
import { getLevelOffer, type Room } from '../api';
import { Button } from '../components/Button';
import { Notice } from '../components/Notice';
import { useLoad } from '../components/useLoad';
import { quick } from '../home/quick';
import { useStart } from '../setup/useStart';

/** Another level, if the room's finished game ended a run of wins or losses. */
export function LevelOffer({ room: { id } }: { room: Room }) {
  const { value: offer } = useLoad(useCallback((signal) => getLevelOffer(id, signal), [id]));
  const { error, start } = useStart();
  const accept = () => {
    if (!offer) return;
    quick.change({ level: offer.level });
    start(offer.setup);
  };
  return (
    <div class="level-offer" aria-live="polite">
      {offer && (
        <div class="offer">
          <p>{offer.text}</p>
          <Button icon="play" onClick={accept}>
            {offer.action}
          </Button>
          {error && <Notice tone="error">{error}</Notice>}
        </div>
      )}
    </div>
  );
}
