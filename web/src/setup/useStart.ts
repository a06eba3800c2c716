import { createRoom, type Setup } from '../api';
import { useTask } from '../components/useTask';
import { closePutAway } from '../home/putAway';
import { navigate } from '../shell/router';

/** Opens a room and goes to it. A second click while the first is on its way does nothing. */
export function useStart() {
  const { busy, error, run } = useTask();
  const start = (setup: Setup) => {
    if (busy) return;
    run(async () => {
      // A visitor may have only so many rooms.
      await closePutAway();
      navigate(`/game/${(await createRoom(setup)).id}`);
    });
  };
  return { busy, error, start };
}
