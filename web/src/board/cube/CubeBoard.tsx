import { useRef, useState } from 'preact/hooks';
import type { Step } from '../../api';
import { useStore } from '../../shell/store';
import { t } from '../../shell/words';
import { Badge } from '../Badge';
import { CellGrid, focusCell } from '../CellGrid';
import { usingKeyboard } from '../device';
import { cellName, describeCell } from '../names';
import { isMirrored, orient, orientation, upright } from '../orientation';
import type { Annotation, BoardProps } from '../props';
import { annotationsByCell, type Arrival } from '../steps';
import { CameraButtons } from './CameraButtons';
import { atPoint, CubePicture } from './CubePicture';
import { captionSide, percent, Pushes, pushName } from './Pushes';
import { Lens, marbleRadius, pointOf, rowsAsSeen } from './space';
import { useCamera } from './useCamera';
import { usePush } from './usePush';

const readingOrder = rowsAsSeen(0);
const centre = 13;

/** The cube. A move takes two choices: a cell, then one of its arrows. */
export function CubeBoard({
  board,
  arrival,
  annotations,
  onMove,
  onCell,
}: BoardProps & { arrival: Arrival }) {
  const stage = useRef<HTMLDivElement>(null);
  const view = useCamera();
  const isMirror = isMirrored(useStore(orientation));
  const lens = new Lens(view.camera, isMirror);
  const [pointed, setPointed] = useState<number>();
  const cameFromCell = useRef(false);

  const offered = onMove && !onCell ? board.legal : [];
  const playable = new Set(onCell ? board.cells.keys() : offered.map((step) => step.cell));
  const badges = annotationsByCell(board, annotations);
  const push = usePush(board, arrival, offered);
  const { previewed } = push;

  const finish = (step?: Step) => {
    if (previewed && (cameFromCell.current || usingKeyboard())) focusCell(stage.current, previewed.cell);
    push.finish(step);
    if (step) onMove?.(step);
  };
  const choose = (cell: number) => {
    const steps = offered.filter((step) => step.cell === cell);
    cameFromCell.current = document.activeElement?.role === 'gridcell';
    if (onCell) onCell(cell);
    else if (previewed?.cell === cell) finish(previewed);
    else if (onMove) push.choose(cell, steps.find(({ move }) => move === badges.get(cell)?.move) ?? steps[0]);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Escape' && previewed) finish();
    else if (!event.shiftKey || !view.turnByKey(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  const hovered = pointed !== undefined && playable.has(pointed) ? [pointed] : [];
  return (
    <div ref={stage} class="board board-marbles" onKeyDown={onKeyDown}>
      <div class="cube" {...view.handlers} onClick={({ target }) => isBackdrop(target) && push.finish()}>
        <CubePicture board={board} lens={lens} marbles={push.marbles} lit={previewed?.lane ?? hovered}>
          {!previewed &&
            [...badges].map(([cell, annotation]) => (
              <g
                key={cell}
                transform={atPoint(lens, pointOf(cell)) + badgeFit(board.cells[cell], annotation)}
              >
                <Badge annotation={annotation} />
              </g>
            ))}
        </CubePicture>
        <CellGrid
          rows={readingOrder}
          rowsAsSeen={orient(rowsAsSeen(Math.round(view.camera.yaw / 90)), {
            ...upright,
            backwards: isMirror,
          })}
          page={3}
          help={t('web.cube.keys')}
          selected={previewed?.cell}
          playable={playable}
          describe={(cell) => describeCell(board, cell, !onCell && playable.has(cell), badges.get(cell))}
          place={(cell) => targetOf(lens, cell)}
          onChoose={choose}
          onPoint={setPointed}
        />
        {previewed && (
          <Pushes
            lens={lens}
            steps={offered.filter((step) => step.cell === previewed.cell)}
            previewed={previewed}
            annotations={annotations}
            onPreview={(step) => push.choose(step.cell, step)}
            onPlay={finish}
          />
        )}
      </div>
      <p
        class="cube-caption"
        data-side={previewed && captionSide(lens, offered, previewed.cell)}
        aria-hidden="true"
      >
        {previewed ? pushName(previewed) : pointed !== undefined && cellName(board, pointed)}
      </p>
      <p class="board-note" role="status">
        {push.cell !== undefined &&
          !previewed &&
          t(push.cell === centre ? 'web.cube.centre' : 'web.cube.no-push', {
            Cell: cellName(board, push.cell),
          })}
      </p>
      <CameraButtons view={view} />
    </div>
  );
}

/** A badge fills an empty cell, but must not hide a marble. Right and wrong keep to a corner as it is. */
function badgeFit(piece: number | undefined, { tone }: Annotation): string {
  if (tone === 'right' || tone === 'wrong') return ' scale(1.2)';
  return piece ? ' translate(22 34) scale(0.68)' : ' scale(0.9)';
}

function isBackdrop(target: EventTarget | null): boolean {
  return target instanceof Element && !target.closest('[role=gridcell], button');
}

/** The round target over a cell: it covers the marble and its hollow, and nearer ones lie on top. */
function targetOf(lens: Lens, cell: number) {
  const { x, y, scale, nearness } = lens.see(pointOf(cell), 0.04);
  const width = percent(2.4 * marbleRadius * scale);
  return { left: percent(x), top: percent(y), width, zIndex: String(Math.round(100 + 10 * nearness)) };
}
