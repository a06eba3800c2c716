import type { Board } from '../../api';
import { columnName } from '../names';
import { count, unit, type Layout } from './layout';

interface Props {
  board: Board;
  layout: Layout;
}

/** What never changes in a game: the lines, the star points and the axis labels. */
export function Surface({ board, layout }: Props) {
  return (
    <svg class="surface" viewBox={layout.viewBox} aria-hidden="true">
      <path class="rulings" d={rulings(board, layout)} />
      {starPoints(board, layout).map(([x, y]) => (
        <circle
          key={`${x} ${y}`}
          class="star"
          cx={x * unit}
          cy={y * unit}
          r={board.style === 'discs' ? 6 : 9}
        />
      ))}
      <Axes board={board} layout={layout} />
    </svg>
  );
}

function Axes({ board, layout }: Props) {
  const inset = layout.margin * (board.style === 'discs' ? 0.5 : 0.36);
  const acrossAt = board.bottom_up ? layout.down * unit + inset : -inset;
  const label = (name: string, cell: number, runsAcross: boolean) => (
    <text
      key={name}
      x={runsAcross ? layout.centre(cell).x : -inset}
      y={runsAcross ? acrossAt : layout.centre(cell).y}
    >
      {name}
    </text>
  );
  return (
    <g class="axes" style={{ '--size': `${Math.min(layout.margin * 0.5, 50)}px` }}>
      {count(board.columns).map((column) => label(columnName(column), column, !layout.sideways))}
      {count(board.rows).map((row) => label(String(row + 1), row * board.columns, layout.sideways))}
    </g>
  );
}

function rulings({ style }: Board, { across: columns, down: rows }: Layout): string {
  const stones = style === 'stones';
  const inset = { stones: unit / 2, marks: 5, discs: 0, marbles: 0 }[style];
  const offsets = (cells: number) =>
    stones
      ? count(cells).map((index) => (index + 0.5) * unit)
      : count(cells - 1).map((index) => (index + 1) * unit);
  // Lines on paper are drawn by hand, and bow a little.
  const bow = (index: number) => (style === 'marks' ? (index % 2 ? -2.5 : 2.5) : 0);
  const [width, height] = [columns * unit, rows * unit];
  return [
    ...offsets(columns).map(
      (x, index) => `M${x} ${inset}Q${x + bow(index)} ${height / 2} ${x} ${height - inset}`,
    ),
    ...offsets(rows).map((y, index) => `M${inset} ${y}Q${width / 2} ${y + bow(index)} ${width - inset} ${y}`),
  ].join('');
}

function starPoints({ style }: Board, { across: columns, down: rows }: Layout): [number, number][] {
  const shorter = Math.min(columns, rows);
  if (style === 'marks' || shorter < 7) return [];
  const inset = style === 'discs' ? 2 : shorter < 12 ? 2.5 : 3.5;
  const corners = [inset, columns - inset].flatMap((x) =>
    [inset, rows - inset].map((y): [number, number] => [x, y]),
  );
  return columns % 2 && rows % 2 ? [...corners, [columns / 2, rows / 2]] : corners;
}
