import { useCallback, useState } from 'preact/hooks';
import { getScene, type Place, type Scene } from '../api';
import { useLoad } from '../components/useLoad';
import { useSteady } from '../components/useSteady';

/** The scene of a place. While it loads, `scene` is the one before and `isCurrent` is false. */
export function useScene(wanted: Place) {
  const place = useSteady(wanted);
  const [seen] = useState(() => new Map<string, Scene>());
  const { value, error } = useLoad(
    useCallback(
      async (signal) => {
        const scene = seen.get(JSON.stringify(place)) ?? (await getScene(place, signal));
        seen.set(JSON.stringify(place), scene);
        return scene;
      },
      [place, seen],
    ),
  );
  const current = seen.get(JSON.stringify(place));

  /** The scene after a move in any notation, which is then at hand to be shown. */
  const after = async (move: string) => {
    const scene = await getScene({ ...place, move });
    seen.set(JSON.stringify({ ...place, moves: scene.moves }), scene);
    return scene;
  };
  return {
    scene: current ?? value,
    isCurrent: current !== undefined,
    error: current ? undefined : error,
    after,
  };
}

/** What has just been played, and whose turn it is or how the game ended. */
export function storyOf(scene: Scene | undefined): string {
  return scene ? [...scene.story, scene.status].join(' ') : '';
}
