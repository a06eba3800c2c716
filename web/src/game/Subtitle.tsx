import type { Connection, Room } from '../api';
import { Icon } from '../components/Icon';
import { describeSpec } from '../setup/options';
import { t } from '../shell/words';
import { eventLink } from './EventCard';

const stateIds: Record<Connection, string> = {
  connecting: 'web.online.connecting',
  open: 'web.online.connected',
  reconnecting: 'web.online.reconnecting',
};

/** The state of the connection, how many are watching, and the game's options. */
export function Subtitle({ room, connection }: { room: Room; connection: Connection }) {
  return (
    <span class="subtitle">
      {(room.online || connection !== 'open') && (
        <span class="connection" role="status" data-state={connection}>
          {t(stateIds[connection])}
        </span>
      )}
      {room.online && room.phase !== 'waiting' && room.spectators > 0 && (
        <span>
          <Icon name="eye" />
          {t('web.online.spectators', { Count: room.spectators })}
        </span>
      )}
      {room.event && <a href={eventLink(room.event.id)}>{room.event.name}</a>}
      {room.rated && <span>{t('offer.terms.rated')}</span>}
      {room.opening && <span>{room.opening}</span>}
      {describeSpec(room.record.game).options.map((option) => (
        <span key={option}>{option}</span>
      ))}
    </span>
  );
}
