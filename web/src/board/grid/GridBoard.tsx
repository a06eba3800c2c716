import { useMemo, useState } from 'preact/hooks';
import type { Board, Step } from '../../api';
import { useStore } from '../../shell/store';
import { t } from '../../shell/words';
import { Badge } from '../Badge';
import { CellGrid } from '../CellGrid';
import { needsConfirming } from '../device';
import { cellName, describeCell } from '../names';
import { orientation } from '../orientation';
import { Piece } from '../Piece';
import type { BoardProps } from '../props';
import { annotationsByCell, type Arrival } from '../steps';
import { fieldBox, GridPicture } from './GridPicture';
import { at, layOut, type Layout } from './layout';

/** A flat board: marks on paper, stones on wood or discs on felt. */
export function GridBoard({
  board,
  arrival,
  annotations,
  onMove,
  onIllegal,
  onCell,
}: BoardProps & { arrival: Arrival }) {
  const seen = useStore(orientation);
  const layout = useMemo(() => layOut(board, seen), [board, seen]);
  const [pointed, setPointed] = useState<number>();
  const [tapped, setTapped] = useState<{ cell: number; arrival: Arrival }>();

  const offered = onMove && !onCell ? board.legal.filter((step) => step.cell >= 0) : [];
  const stepAt = (cell?: number) => offered.find((step) => step.cell === cell);
  const pending = tapped?.arrival === arrival ? stepAt(tapped.cell) : undefined;
  const playable = new Set(onCell ? board.cells.keys() : offered.map((step) => step.cell));
  const badges = annotationsByCell(board, annotations);
  // Where every empty cell is legal, saying so of each would be noise.
  const marksLegal = (board.shows_legal === true || board.confined === true) && !onCell;

  const choose = (cell: number) => {
    const step = stepAt(cell);
    const waits = step && step !== pending && needsConfirming();
    setTapped(waits ? { cell, arrival } : undefined);
    if (onCell) onCell(cell);
    else if (!step) onIllegal?.(cellName(board, cell));
    else if (!waits) onMove?.(step);
  };

  const ghost = pending ?? stepAt(pointed);
  const drawing = (
    <>
      {marksLegal &&
        offered.map(({ cell }) => <circle key={cell} class="legal" r={11} transform={at(layout, cell)} />)}
      {ghost && <Ghost board={board} layout={layout} step={ghost} pending={ghost === pending} />}
      {[...badges].map(([cell, annotation]) => (
        <g key={cell} transform={at(layout, cell)}>
          <Badge annotation={annotation} />
        </g>
      ))}
    </>
  );

  return (
    <GridPicture board={board} layout={layout} arrived={arrival.step} drawing={drawing}>
      <CellGrid
        rows={layout.rows}
        page={layout.down}
        help={t('web.board.keys')}
        style={fieldBox(layout)}
        selected={pending?.cell}
        playable={playable}
        describe={(cell) => describeCell(board, cell, marksLegal && playable.has(cell), badges.get(cell))}
        onChoose={choose}
        onPoint={setPointed}
      />
      <p
        class="board-note"
        role="status"
        data-side={pending && isLow(layout, pending.cell) ? 'top' : 'bottom'}
      >
        {pending && t('web.board.confirm', { Move: pending.move })}
      </p>
    </GridPicture>
  );
}

function isLow(layout: Layout, cell: number): boolean {
  return layout.centre(cell).y > layout.height / 2;
}

/** The piece that a move would place, and the discs that it would turn. */
function Ghost({
  board,
  layout,
  step,
  pending,
}: {
  board: Board;
  layout: Layout;
  step: Step;
  pending: boolean;
}) {
  return (
    <g class={pending ? 'ghost pending' : 'ghost'}>
      <g transform={at(layout, step.cell)}>
        <Piece look={board} piece={board.turn} />
        {pending && <rect class="pending-frame" x={-48} y={-48} width={96} height={96} rx={16} />}
      </g>
      {step.flips?.map((cell) => (
        <g key={cell} transform={`${at(layout, cell)} scale(0.3)`}>
          <Piece look={board} piece={board.turn} />
        </g>
      ))}
    </g>
  );
}
