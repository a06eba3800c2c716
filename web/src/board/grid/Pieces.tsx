import type { Board, Step } from '../../api';
import { Piece } from '../Piece';
import { at, unit, type Layout } from './layout';

interface Props {
  board: Board;
  layout: Layout;
  /** The move to animate. */
  arrived?: Step;
}

export function Pieces({ board, layout, arrived }: Props) {
  return (
    <g>
      {board.cells.map(
        (piece, cell) =>
          piece > 0 && (
            <g key={cell} transform={at(layout, cell) + slant(board, cell)} data-piece={cell}>
              {board.style !== 'marks' && (
                <circle class="shadow" cx={3} cy={7} r={board.style === 'discs' ? 47 : 53} />
              )}
              {arrived?.flips?.includes(cell) ? (
                <Flip key={arrived.move} board={board} layout={layout} cell={cell} from={arrived.cell} />
              ) : (
                <g class={cell === arrived?.cell ? 'arriving' : undefined}>
                  <Piece look={board} piece={piece} />
                </g>
              )}
            </g>
          ),
      )}
    </g>
  );
}

/** No two handwritten marks are quite alike. */
function slant(board: Board, cell: number): string {
  return board.style === 'marks' ? ` rotate(${((cell * 7) % 9) - 4})` : '';
}

/** A disc that turns over, away from the one that was placed, and later the further off it is. */
function Flip({ board, layout, cell, from }: { board: Board; layout: Layout; cell: number; from: number }) {
  const [here, origin] = [layout.centre(cell), layout.centre(from)];
  const [across, down] = [here.x - origin.x, here.y - origin.y];
  const piece = board.cells[cell] ?? 0;
  const style = {
    '--axis': `${Math.atan2(down, across)}rad`,
    '--distance': String(Math.max(Math.abs(across), Math.abs(down)) / unit),
  };
  return (
    <g style={style}>
      <g class="flip-away">
        <Piece look={board} piece={(piece % board.seats) + 1} />
      </g>
      <g class="flip-in">
        <Piece look={board} piece={piece} />
      </g>
    </g>
  );
}
