import { useEffect, useState } from 'preact/hooks';
import { review, type ReviewLine, type Reviewed } from '../../api';
import { errorText } from '../../components/Notice';
import { useSteady } from '../../components/useSteady';
import { words } from '../../shell/words';

export type Reviewing = ReviewLine & { error?: string };

/** The last finished review, so that coming back from a puzzle or the analysis board does not repeat it. */
let last: { key: string; found: ReviewLine } | undefined;

/** Reviews a game until that is done or the view is left. A stored game may grow, so its moves are part of what it is. */
export function useReview(wanted: Reviewed, moves: string[]): Reviewing & { again: () => void } {
  const game = useSteady(wanted);
  const key = JSON.stringify([words.value.language, game, moves]);
  const [found, setFound] = useState<Reviewing>(last?.key === key ? last.found : {});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (last?.key === key) return undefined;
    const controller = new AbortController();
    let sofar: ReviewLine = {};
    const follow = async () => {
      setFound(sofar);
      for await (const line of review(game, controller.signal)) setFound((sofar = { ...sofar, ...line }));
      last = { key, found: sofar };
    };
    follow().catch((error: unknown) => {
      if (!controller.signal.aborted) setFound({ ...sofar, error: errorText(error) });
    });
    return () => controller.abort();
  }, [game, key, tries]);
  return { ...found, again: () => setTries(tries + 1) };
}
