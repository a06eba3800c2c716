import type { Board, Label } from '../api';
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
  /** An annotator's texts, which take the place of the engine's on their cells. */
  labels?: Label[];
  /** The moves by which a tree goes on. */
  choices?: string[];
}

const maxLineMoves = 10;

/** A board with marks that only study needs. The cube takes none: what they say is also written beside it. */
export function StudyBoard({ stable, region, line, labels = [], choices, ...props }: BoardProps & Marks) {
  const flat = props.board.layers === 1;
  const annotations = props.annotations?.filter(({ move }) => !labels.some(({ cell }) => cell === move));
  return (
    <div class="study-board">
      <BoardView {...props} annotations={flat && line ? [] : annotations} />
      {flat && (
        <Overlay
          board={props.board}
          stable={stable}
          region={region}
          line={line}
          labels={labels}
          choices={choices}
        />
      )}
    </div>
  );
}

function Overlay({
  board,
  stable = [],
  region = [],
  line = [],
  labels = [],
  choices = [],
}: Marks & { board: Board }) {
  const layout = layOut(board, useStore(orientation));
  const cellOf = (move: string) => board.cells.findIndex((_, cell) => cellName(board, cell) === move);
  return (
    <svg class="study-overlay" viewBox={layout.viewBox} aria-hidden="true">
      {region.length > 0 && <Region layout={layout} cells={region} />}
      {stable.map((cell) => (
        <path key={cell} class="stable" d="M0-24 24 0 0 24-24 0Z" transform={at(layout, cell)} />
      ))}
      {choices.map(
        (move) =>
          cellOf(move) >= 0 && (
            <circle key={move} class="next-move" r={43} transform={at(layout, cellOf(move))} />
          ),
      )}
      {labels.map(
        ({ cell, text }) =>
          cellOf(cell) >= 0 && (
            <g key={cell + text} class="board-label" transform={at(layout, cellOf(cell))}>
              <circle r={34} />
              <text style={{ fontSize: labelSize(text) }}>{text}</text>
            </g>
          ),
      )}
      {line.slice(0, maxLineMoves).map((move, index) => {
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

/** Smaller letters let a longer text stay within its cell. */
function labelSize(text: string): number {
  return Math.max(20, Math.min(50, 96 / Array.from(text).length));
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
