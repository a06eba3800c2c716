import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { countMoves, moveName } from '../../board/names';
import { PieceIcon, type Look } from '../../board/Piece';
import { moveLabel } from '../../components/MoveList';
import { t } from '../../shell/words';
import { seatAfter } from '../names';
import { keyOf, type Branch, type Path } from './tree';
import type { Variations } from './useTree';

interface Props {
  look: Look;
  /** The seat that makes the first move. */
  opener: number;
  variations: Variations;
}

/** The tree of moves. It is one tab stop, which the arrow keys walk. */
export function VariationList({ look, opener, variations: { tree, path, goTo } }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const current = keyOf(path);
  const hadFocus = list.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const box = list.current;
    const stop = box?.querySelector<HTMLElement>('[tabindex="0"]');
    if (!box || !stop) return;
    box.scrollTop = stop.offsetTop - box.clientHeight / 2;
    if (hadFocus) stop.focus({ preventScroll: true });
  }, [current, hadFocus]);

  const moveButton = (to: Path, move: string) => {
    const seat = seatAfter(look, opener, to.length - 1);
    return (
      <button
        key={keyOf(to)}
        type="button"
        tabIndex={keyOf(to) === (current || tree[0]?.move) ? 0 : -1}
        aria-current={keyOf(to) === current ? 'step' : undefined}
        aria-label={moveLabel(look, seat, to)}
        onClick={() => goTo(to)}
      >
        {move !== 'pass' && <small>{countMoves(to)}</small>}
        <PieceIcon look={look} piece={seat} />
        {moveName(move)}
      </button>
    );
  };
  const line = (from: Path, [main, ...others]: Branch[]): ComponentChildren[] => {
    if (!main) return [];
    const to = [...from, main.move];
    const sidelines = others.map((other) => (
      <div
        key={keyOf([...from, other.move])}
        class="variation"
        role="group"
        aria-label={t('studio.analysis.variation')}
      >
        {line(from, [other])}
      </div>
    ));
    return [moveButton(to, main.move), ...sidelines, ...line(to, main.next)];
  };

  return (
    <div ref={list} class="move-list variations" role="group" aria-label={t('web.moves.label')}>
      {tree.length === 0 ? <p class="move-list-empty">{t('studio.analysis.empty')}</p> : line([], tree)}
    </div>
  );
}
