import type { CSSProperties } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { t } from '../shell/words';

interface Props {
  /** The cells, in the order in which they are read. */
  rows: number[][];
  /** The cells as the arrow keys cross them, where that differs. */
  rowsAsSeen?: number[][];
  /** How many rows Page Up and Page Down cross. */
  page: number;
  help: string;
  style?: CSSProperties;
  selected?: number;
  playable: Set<number>;
  describe: (cell: number) => string;
  place?: (cell: number) => CSSProperties;
  onChoose: (cell: number) => void;
  /** The mouse or the keyboard has come to a cell, or left the board. */
  onPoint: (cell: number | undefined) => void;
}

/** The unseen layer over a board's picture that takes clicks and keys, and that screen readers read. */
export function CellGrid(props: Props) {
  const { rows, rowsAsSeen = rows, playable, onChoose, onPoint } = props;
  const grid = useRef<HTMLDivElement>(null);
  const helpId = useId();
  const [cursor, setCursor] = useState<number>();
  const tabStop =
    cursor !== undefined && rows.some((row) => row.includes(cursor)) ? cursor : middle(middle(rows));

  const onKeyDown = (event: KeyboardEvent) => {
    const cell = cellOf(event);
    if (cell === undefined || event.shiftKey || event.altKey || event.metaKey || event.ctrlKey) return;
    const next = neighbour(rowsAsSeen, cell, event.key, props.page);
    if (next !== undefined) focusCell(grid.current, next);
    else if (event.key === 'Enter' || event.key === ' ') onChoose(cell);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <>
      <div
        ref={grid}
        class="cells"
        role="grid"
        aria-label={t('web.board.label')}
        aria-describedby={helpId}
        style={props.style}
        onKeyDown={onKeyDown}
        // A click leaves the focus where it is, so that the arrow keys still walk through the moves.
        onMouseDown={(event) => event.preventDefault()}
        onClick={(event) => {
          const cell = cellOf(event);
          if (cell !== undefined) onChoose(cell);
        }}
        onFocusIn={(event) => {
          setCursor(cellOf(event));
          if (event.target instanceof Element && event.target.matches(':focus-visible'))
            onPoint(cellOf(event));
        }}
        onFocusOut={() => onPoint(undefined)}
        onPointerOver={(event) => onPoint(event.pointerType === 'mouse' ? cellOf(event) : undefined)}
        onPointerLeave={() => onPoint(undefined)}
      >
        {rows.map((row, index) => (
          <div key={index} role="row">
            {row.map((cell) => (
              <div
                key={cell}
                role="gridcell"
                class={playable.has(cell) ? 'playable' : undefined}
                data-cell={cell}
                tabIndex={cell === tabStop ? 0 : -1}
                aria-label={props.describe(cell)}
                aria-selected={cell === props.selected ? true : undefined}
                style={props.place?.(cell)}
              />
            ))}
          </div>
        ))}
      </div>
      <p id={helpId} hidden>
        {props.help}
      </p>
    </>
  );
}

export function focusCell(within: Element | null, cell: number): void {
  within?.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus();
}

function middle<T>(list: T[] = []): T | undefined {
  return list[Math.floor((list.length - 1) / 2)];
}

function cellOf({ target }: Event): number | undefined {
  const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
  return cell === undefined ? undefined : Number(cell);
}

/** The cell to which a key leads; the same one at an edge, and none for other keys. */
function neighbour(rows: number[][], cell: number, key: string, page: number): number | undefined {
  const row = rows.findIndex((cells) => cells.includes(cell));
  const cells = rows[row] ?? [];
  const column = cells.indexOf(cell);
  const targets: Record<string, [row: number, column: number]> = {
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    Home: [row, 0],
    End: [row, cells.length - 1],
    PageUp: [Math.max(row - page, 0), column],
    PageDown: [Math.min(row + page, rows.length - 1), column],
  };
  const target = targets[key];
  return target && (rows[target[0]]?.[target[1]] ?? cell);
}
