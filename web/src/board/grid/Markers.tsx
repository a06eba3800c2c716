import type { MarkedBoard } from '../props';
import { at, type Layout } from './layout';

interface Props {
  board: MarkedBoard;
  layout: Layout;
}

/** The latest moves, the forbidden points and the moves on offer. */
export function Markers({ board, layout }: Props) {
  const latest = board.last && board.line.length === 0 ? [...(board.recent ?? []), board.last.cell] : [];
  return (
    <g>
      {latest.map((cell) => (
        <g key={cell} class="last" transform={at(layout, cell)}>
          {board.style === 'marks' ? (
            <path d="M-15 40Q0 38 15 39" />
          ) : (
            <circle r={board.style === 'discs' ? 8 : 13} />
          )}
        </g>
      ))}
      {board.offered?.map((cell, index) => (
        <g key={cell} class="offered" transform={at(layout, cell)}>
          <circle r={36} />
          <text>{index + 1}</text>
        </g>
      ))}
      {board.forbidden.map((cell) => (
        <path key={cell} class="forbidden" d="M-19-19 19 19M19-19-19 19" transform={at(layout, cell)} />
      ))}
    </g>
  );
}

export function WinningLine({ board, layout }: Props) {
  if (board.line.length === 0) return null;
  const from = layout.centre(Math.min(...board.line));
  const to = layout.centre(Math.max(...board.line));
  // A highlighter's stroke runs on past the marks at its ends.
  const overrun = board.style === 'marks' ? 22 / Math.hypot(to.x - from.x, to.y - from.y) : 0;
  const [across, down] = [(to.x - from.x) * overrun, (to.y - from.y) * overrun];
  return (
    <g class="winning">
      <path d={`M${from.x - across} ${from.y - down}L${to.x + across} ${to.y + down}`} pathLength={1} />
      {board.style !== 'marks' &&
        board.line.map((cell) => <circle key={cell} r={47} transform={at(layout, cell)} />)}
    </g>
  );
}
