import { useCallback, useState } from 'preact/hooks';
import { getScene, type Room } from '../api';
import { useAnnouncement } from '../components/Announcer';
import { useLoad } from '../components/useLoad';

/** Looking back through a game while it goes on. `past` is the scene looked at, if it is not the present one. */
export function usePast({ record, round }: Room) {
  const [chosen, setChosen] = useState<{ round: number; ply: number }>();
  const plies = record.moves.length;
  const ply = chosen?.round === round && chosen.ply < plies ? chosen.ply : undefined;
  // A takeback may have removed the moves after it: the choice must not come back to life with new ones.
  if (chosen && ply === undefined) setChosen(undefined);

  const { game, start } = record;
  const moves = ply === undefined ? undefined : record.moves.slice(0, ply).join(' ');
  const { value: scene } = useLoad(
    useCallback(
      async (signal) =>
        moves === undefined
          ? undefined
          : getScene({ game, position: start, moves: moves.split(' ').filter(Boolean) }, signal),
      [game, start, moves],
    ),
  );
  useAnnouncement(scene?.story.join(' '));

  return {
    ply,
    past: ply === undefined ? undefined : scene,
    goTo: (target: number) => setChosen(target < plies ? { round, ply: target } : undefined),
  };
}
