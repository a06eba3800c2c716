import type { Board } from '../api';
import { BoardView } from '../board/BoardView';
import { at, layOut, type Layout } from '../board/grid/layout';
import { cellName } from '../board/names';
import { orientation } from '../board/orientation';
import { Piece } from '../board/Piece';
import type { BoardProps } from '../board/props';
import { useStore } from '../shell/store';
import { seatAfter } from './names';

interface Marks {
  /** Discs that can never be flipped. */
  stable?: number[];
  /** Cells to draw the eye to. */
  region?: number[];
  /** Moves from this position on, shown as numbered pieces. */
  line?: string[];
}

const mostLineMoves = 10;

/** A board with marks that only study needs. The cube takes none: what they say is also written beside it. */
export function StudyBoard({ stable, region, line, ...props }: BoardProps & Marks) {
  const flat = props.board.layers === 1;
  return (
    <div class="study-board">
      <BoardView {...props} annotations={flat && line ? [] : props.annotations} />
      {flat && <Overlay board={props.board} stable={stable} region={region} line={line} />}
    </div>
  );
}

function Overlay({ board, stable = [], region = [], line = [] }: Marks & { board: Board }) {
  const layout = layOut(board, useStore(orientation));
  const cellOf = (move: string) => board.cells.findIndex((_, cell) => cellName(board, cell) === move);
  return (
    <svg class="study-overlay" viewBox={layout.viewBox} aria-hidden="true">
      {region.length > 0 && <Region layout={layout} cells={region} />}
      {stable.map((cell) => (
        <path key={cell} class="stable" d="M0-24 24 0 0 24-24 0Z" transform={at(layout, cell)} />
      ))}
      {line.slice(0, mostLineMoves).map((move, index) => {
        const seat = seatAfter(board, board.turn, index);
        return (
          cellOf(move) >= 0 && (
            <g
              key={move}
              class={`foreseen foreseen-${board.style}-${seat}`}
              transform={at(layout, cellOf(move))}
            >
              <g transform="scale(0.84)">
                <Piece look={board} piece={seat} />
              </g>
              <text>{index + 1}</text>
            </g>
          )
        );
      })}
    </svg>
  );
}

/** One frame around all the cells. */
function Region({ layout, cells }: { layout: Layout; cells: number[] }) {
  const reach = 52;
  const xs = cells.map((cell) => layout.centre(cell).x);
  const ys = cells.map((cell) => layout.centre(cell).y);
  const [x, y] = [Math.min(...xs) - reach, Math.min(...ys) - reach];
  return (
    <rect
      class="region"
      x={x}
      y={y}
      width={Math.max(...xs) + reach - x}
      height={Math.max(...ys) + reach - y}
      rx={22}
    />
  );
}
