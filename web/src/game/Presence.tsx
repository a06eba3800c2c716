import type { Connection } from '../api/watch';
import { Icon } from '../components/Icon';
import { t } from '../shell/words';

const stateIds: Record<Connection, string> = {
  connecting: 'web.online.connecting',
  open: 'web.online.connected',
  reconnecting: 'web.online.reconnecting',
};

/** The state of the connection, and how many are watching. */
export function Presence({ connection, spectators }: { connection: Connection; spectators: number }) {
  return (
    <span class="presence">
      <span class="connection" role="status" data-state={connection}>
        {t(stateIds[connection])}
      </span>
      {spectators > 0 && (
        <span>
          <Icon name="eye" />
          {t('web.online.spectators', { Count: spectators })}
        </span>
      )}
    </span>
  );
}
