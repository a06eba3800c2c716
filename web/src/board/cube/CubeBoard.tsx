import { useRef, useState } from 'preact/hooks';
import type { Step } from '../../api/board';
import { IconButton } from '../../components/Button';
import { t } from '../../shell/words';
import { Badge } from '../Badge';
import { CellGrid, focusCell } from '../CellGrid';
import { cellName, describeCell } from '../names';
import type { BoardProps } from '../props';
import { annotationsByCell, type Arrival } from '../steps';
import { atPoint, CubePicture } from './CubePicture';
import { previewedMarbles, previewShift, restingMarbles } from './marbles';
import { between, useProgress } from './motion';
import { percent, Pushes, pushName } from './Pushes';
import { Lens, marbleRadius, pointOf, rowsAsSeen } from './space';
import { useCamera } from './useCamera';

const readingOrder = rowsAsSeen(0);

/** The cube. A move takes two choices: a cell, then one of its arrows. */
export function CubeBoard({
  board,
  arrival,
  annotations,
  onMove,
  onIllegal,
  onCell,
}: BoardProps & { arrival: Arrival }) {
  const stage = useRef<HTMLDivElement>(null);
  const view = useCamera();
  const lens = new Lens(view.camera);
  const [pointed, setPointed] = useState<number>();
  const [choice, setChoice] = useState<{ move: string; arrival: Arrival }>();
  const playedHere = useRef<Step>(undefined);

  const offered = onMove && !onCell ? board.legal : [];
  const previewed =
    choice?.arrival === arrival ? offered.find(({ move }) => move === choice.move) : undefined;
  const playable = new Set(onCell ? board.cells.keys() : offered.map((step) => step.cell));
  const badges = annotationsByCell(board, annotations);

  const arrivalProgress = useProgress(arrival.step && arrival, 460);
  const previewProgress = useProgress(previewed && choice, 220);
  // A push that was previewed carries on from where the preview left its marbles.
  const start = arrival.step?.move === playedHere.current?.move ? headStart(arrival.step) : 0;
  const marbles = previewed
    ? previewedMarbles(board, previewed, previewShift * previewProgress)
    : restingMarbles(board, arrival.step, between(start, 1, arrivalProgress));

  const preview = (step: Step) => {
    if (step !== previewed) setChoice({ move: step.move, arrival });
  };
  const dismiss = () => {
    if (previewed) focusCell(stage.current, previewed.cell);
    setChoice(undefined);
  };
  const play = (step: Step) => {
    playedHere.current = step;
    dismiss();
    onMove?.(step);
  };
  const choose = (cell: number) => {
    const steps = offered.filter((step) => step.cell === cell);
    const first = steps.find(({ move }) => move === badges.get(cell)?.move) ?? steps[0];
    if (onCell) onCell(cell);
    else if (previewed?.cell === cell) play(previewed);
    else if (first) preview(first);
    else {
      setChoice(undefined);
      onIllegal?.(cellName(board, cell));
    }
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Escape' && previewed) dismiss();
    else if (!event.shiftKey || !view.turnByKey(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  const hovered = pointed !== undefined && playable.has(pointed) ? [pointed] : [];
  return (
    <div ref={stage} class="board board-marbles" onKeyDown={onKeyDown}>
      <div
        class="cube"
        {...view.handlers}
        onClick={({ target }) => isBackdrop(target) && setChoice(undefined)}
      >
        <CubePicture board={board} lens={lens} marbles={marbles} lit={previewed?.lane ?? hovered}>
          {!previewed &&
            [...badges].map(([cell, annotation]) => (
              <g
                key={cell}
                transform={`${atPoint(lens, pointOf(cell))} scale(${annotation.text ? 0.85 : 1.2})`}
              >
                <Badge annotation={annotation} />
              </g>
            ))}
        </CubePicture>
        <CellGrid
          rows={readingOrder}
          rowsAsSeen={rowsAsSeen(Math.round(view.camera.yaw / 90))}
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
            onPreview={preview}
            onPlay={play}
          />
        )}
      </div>
      <p class="cube-caption" aria-hidden="true">
        {previewed ? pushName(previewed) : pointed !== undefined && cellName(board, pointed)}
      </p>
      <CameraButtons view={view} />
    </div>
  );
}

function CameraButtons({ view }: { view: ReturnType<typeof useCamera> }) {
  return (
    <div class="cube-tools" role="group" aria-label={t('web.cube.view')}>
      <IconButton
        icon="layers"
        label={t('web.cube.spread')}
        aria-pressed={view.isSpread}
        onClick={view.toggleSpread}
      />
      <IconButton icon="cube" label={t('web.cube.reset')} onClick={view.reset} />
      <IconButton icon="turnLeft" label={t('web.cube.turn-left')} onClick={() => view.turn(90)} />
      <IconButton icon="turnRight" label={t('web.cube.turn-right')} onClick={() => view.turn(-90)} />
    </div>
  );
}

function headStart(step: Step | undefined): number {
  return step?.lane?.length === 1 ? 1 : previewShift;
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
