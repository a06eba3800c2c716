import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { countMoves, moveName } from '../../board/names';
import { PieceIcon, type Look } from '../../board/Piece';
import { moveLabel } from '../../components/MoveList';
import { t } from '../../shell/words';
import { seatAfter } from '../names';
import { useValueMarks } from './DeepenPanel';
import { glyphsOf } from './notes';
import { branchesAt, exceeds, keyOf, type Branch, type Path } from './tree';
import type { Variations } from './useTree';
import type { Twins } from './useTwins';

interface Props {
  look: Look;
  /** The seat that makes the first move. */
  opener: number;
  variations: Variations;
  twins: Twins;
}

/** The most moves that are listed. Of a larger tree there is the line in hand, with the other moves at each fork. */
const maxListed = 300;

/** The tree of moves. It is one tab stop, which the arrow keys walk. */
export function VariationList({
  look,
  opener,
  twins,
  variations: { tree, path, line: inHand, goTo },
}: Props) {
  const list = useRef<HTMLDivElement>(null);
  const isLarge = useMemo(() => exceeds(tree, maxListed), [tree]);
  const valueMarks = useValueMarks();
  const current = keyOf(path);
  const hadFocus = list.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const box = list.current;
    const stop = box?.querySelector<HTMLElement>('[tabindex="0"]');
    if (!box || !stop) return;
    box.scrollTop = stop.offsetTop - box.clientHeight / 2;
    if (hadFocus) stop.focus({ preventScroll: true });
  }, [current, hadFocus, valueMarks.size]);

  const moveButton = (from: Path, { move, note }: Branch) => {
    const to = [...from, move];
    const seat = seatAfter(look, opener, to.length - 1);
    // Lines that have met stay twins, so only the meeting is marked.
    const meets = (twins.get(keyOf(to))?.length ?? 1) > (twins.get(keyOf(from))?.length ?? 1);
    return (
      <button
        key={keyOf(to)}
        type="button"
        tabIndex={keyOf(to) === (current || tree[0]?.move) ? 0 : -1}
        aria-current={keyOf(to) === current ? 'step' : undefined}
        aria-label={`${moveLabel(look, seat, to)} ${glyphsOf(note)}`.trim()}
        {...valueMarks.get(keyOf(to))}
        onClick={() => goTo(to)}
      >
        {move !== 'pass' && <small>{countMoves(to)}</small>}
        <PieceIcon look={look} piece={seat} />
        <span class={note?.comment && 'has-comment'}>{moveName(move) + glyphsOf(note)}</span>
        {meets && <span class="twin-mark" title={t('studies.twins.mark')} />}
      </button>
    );
  };
  const aside = (key: Path, moves: ComponentChildren) => (
    <div key={`(${keyOf(key)}`} class="variation" role="group" aria-label={t('studio.analysis.variation')}>
      {moves}
    </div>
  );
  const line = (from: Path, [main, ...others]: Branch[]): ComponentChildren[] => {
    if (!main) return [];
    const sidelines = others.map((other) => aside([...from, other.move], line(from, [other])));
    return [moveButton(from, main), ...sidelines, ...line([...from, main.move], main.next)];
  };
  const forks = () =>
    inHand.flatMap((move, ply) => {
      const from = inHand.slice(0, ply);
      const branches = branchesAt(tree, from);
      const buttons = (isTaken: boolean) =>
        branches
          .filter((branch) => (branch.move === move) === isTaken)
          .map((branch) => moveButton(from, branch));
      return branches.length > 1 ? [...buttons(true), aside(from, buttons(false))] : buttons(true);
    });

  return (
    <div ref={list} class="move-list variations" role="group" aria-label={t('web.moves.label')}>
      {tree.length === 0 ? (
        <p class="move-list-empty">{t('studio.analysis.empty')}</p>
      ) : isLarge ? (
        forks()
      ) : (
        line([], tree)
      )}
    </div>
  );
}
