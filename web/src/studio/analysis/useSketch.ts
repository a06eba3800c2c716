import { useLayoutEffect, useState } from 'preact/hooks';
import type { Board } from '../../api';
import { closeUndo } from '../../components/UndoNotice';
import { t } from '../../shell/words';
import { discard, startOf, useQuery, type Parameters } from '../address';
import { nameIn } from '../GameField';
import { useScene } from '../useScene';
import { fits, sketchOn } from './sketch';

/** The position in the address. The server judges it, and until it is accepted only its pieces are drawn. */
export function useSketch(written: URLSearchParams) {
  const [query, write] = useQuery(written);
  const change = (changes: Parameters) => {
    closeUndo();
    write(changes);
  };
  const place = startOf(query);
  const judged = useScene(place);
  const start = useScene({ ...place, position: undefined });
  // The game without its options has a board even while those are half typed.
  const plain = useScene({ game: nameIn(place.game), seed: place.seed });
  const blank = start.scene ?? (start.error ? plain.scene : undefined);

  // After a change of game, this is the old board until the new one is known.
  const [left, setLeft] = useState<Board>();
  const arrived = start.isCurrent ? start.scene?.board : undefined;
  useLayoutEffect(() => {
    if (!left || !arrived) return;
    setLeft(undefined);
    if (fits(left, arrived)) return;
    const before = new URLSearchParams({ game: left.game, position: left.position });
    if (left.cells.some(Boolean)) discard(t('studio.editor.cleared'), before, { position: undefined }, query);
    else write({ position: undefined });
  }, [left, arrived, query, write]);

  const scene = judged.isCurrent ? judged.scene : blank;
  const isSketch = !judged.isCurrent && place.position !== undefined;
  const board = left ?? (scene && isSketch ? sketchOn(scene.board, place.position ?? '') : scene?.board);
  return {
    place,
    scene,
    board,
    ready: judged.isCurrent,
    error: left ? start.error : judged.error,
    change,
    changeGame: (game: string) => {
      if (place.position) setLeft(board);
      change({ game });
    },
    replace: (text: string, position: string) => discard(text, query, { position }),
  };
}
