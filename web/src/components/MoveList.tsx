import { useLayoutEffect, useRef } from 'preact/hooks';
import { countMoves, moveName, pieceName } from '../board/names';
import { PieceIcon, type Look } from '../board/Piece';
import { t } from '../shell/words';
import { IconButton } from './Button';
import { useKeys } from './useKeys';

export interface ListedMove {
  move: string;
  seat: number;
  /** A sign after the move, such as "?", and what it means. */
  remark?: { sign: string; meaning: string; tone: 'plain' | 'good' | 'fair' | 'bad' };
}

interface Props {
  look: Look;
  moves: ListedMove[];
  /** How many of the moves the board shows. */
  ply: number;
  onPly: (ply: number) => void;
  /** What to read until there are moves. */
  intro?: string;
}

/** Names the last of some moves for a screen reader. A pass has no number. */
export function moveLabel(look: Look, seat: number, moves: string[]): string {
  const move = moves.at(-1) ?? 'pass';
  const Seat = pieceName(look, seat);
  if (move === 'pass') return t('game.passes', { Player: Seat });
  return t('web.moves.move', { Number: countMoves(moves), Seat, Move: moveName(move) });
}

/** The number of the first move in a line of so many plies, unless it holds only a pass. */
function firstNumber(moves: string[], from: number, plies: number): number | undefined {
  return countMoves(moves.slice(from, from + plies)) > 0 ? countMoves(moves.slice(0, from)) + 1 : undefined;
}

/** The moves, a round to a line. It is one tab stop: the arrow keys of Stepper walk it. */
export function MoveList({ look, moves, ply, onPly, intro }: Props) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return;
    const current = box.querySelector<HTMLElement>('[aria-current]');
    if (box.contains(document.activeElement)) current?.focus({ preventScroll: true });
    // The observer also reports at once. scrollIntoView would move the whole page too.
    const observer = new ResizeObserver(() => {
      const line = current?.parentElement;
      const linesAbove = line ? Math.floor(box.clientHeight / line.offsetHeight / 2) : 0;
      box.scrollTop = line ? line.offsetTop - linesAbove * line.offsetHeight : 0;
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [ply, moves.length]);

  if (moves.length === 0) return <p class="move-list move-list-empty">{intro ?? t('web.moves.none')}</p>;
  const written = moves.map(({ move }) => move);
  const rounds = moves.flatMap((_, index) =>
    index % look.seats ? [] : [moves.slice(index, index + look.seats)],
  );
  return (
    <div ref={list} class="move-list" style={{ '--seats': String(look.seats) }}>
      <ol aria-label={t('web.moves.label')}>
        {rounds.map((round, index) => (
          <li key={index} data-number={firstNumber(written, index * look.seats, look.seats)}>
            {round.map(({ move, seat, remark }, offset) => {
              const number = index * look.seats + offset + 1;
              const text = moveName(move);
              const label = moveLabel(look, seat, written.slice(0, number));
              return (
                <button
                  key={number}
                  type="button"
                  tabIndex={number === Math.max(ply, 1) ? 0 : -1}
                  aria-current={number === ply ? 'step' : undefined}
                  aria-label={remark ? `${label}, ${remark.meaning}` : label}
                  onClick={() => onPly(number)}
                >
                  <PieceIcon look={look} piece={seat} />
                  {text}
                  {remark && (
                    <b class={`remark-${remark.tone}`} title={remark.meaning}>
                      {remark.sign}
                    </b>
                  )}
                </button>
              );
            })}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Buttons that walk through a game; the left and right arrow keys, Home and End do the same. */
export function Stepper({ ply, plies, onPly }: { ply: number; plies: number; onPly: (ply: number) => void }) {
  const goTo = (target: number) => () => {
    if (target !== ply && target >= 0 && target <= plies) onPly(target);
  };
  useKeys({ Home: goTo(0), ArrowLeft: goTo(ply - 1), ArrowRight: goTo(ply + 1), End: goTo(plies) });
  return (
    <div class="stepper" role="group" aria-label={t('web.moves.browse')}>
      <IconButton icon="first" label={t('web.moves.first')} disabled={ply === 0} onClick={goTo(0)} />
      <IconButton
        icon="previous"
        label={t('web.moves.previous')}
        disabled={ply === 0}
        onClick={goTo(ply - 1)}
      />
      <IconButton icon="next" label={t('web.moves.next')} disabled={ply === plies} onClick={goTo(ply + 1)} />
      <IconButton icon="last" label={t('web.moves.last')} disabled={ply === plies} onClick={goTo(plies)} />
    </div>
  );
}
