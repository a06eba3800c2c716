import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Step } from '../../api';
import { Icon } from '../../components/Icon';
import { t } from '../../shell/words';
import { needsConfirming } from '../device';
import { describeAnnotation } from '../names';
import type { Annotation } from '../props';
import { marbleRadius, moved, pictureSize, pointOf, type Lens } from './space';

const pushIds: Record<string, string> = {
  U: 'web.cube.push-up',
  D: 'web.cube.push-down',
  L: 'web.cube.push-left',
  R: 'web.cube.push-right',
  F: 'web.cube.push-front',
  B: 'web.cube.push-back',
};

export function pushName(step: Step): string {
  return t(pushIds[step.direction ?? ''] ?? '', { Move: step.move });
}

interface Props {
  lens: Lens;
  /** The legal pushes of the chosen cell. */
  steps: Step[];
  previewed: Step;
  annotations?: Annotation[];
  onPreview: (step: Step) => void;
  onPlay: (step: Step) => void;
}

/** An arrow outside the cube for each way in which a marble can enter the chosen cell. */
export function Pushes({ lens, steps, previewed, annotations, onPreview, onPlay }: Props) {
  const focused = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => focused.current?.focus({ preventScroll: true }), [previewed.move]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const named = steps.find((step) => step.direction === event.key.toUpperCase());
    const offset = event.shiftKey
      ? undefined
      : { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (named) onPlay(named);
    else if (offset) onPreview(steps.at((steps.indexOf(previewed) + offset) % steps.length) ?? previewed);
    // A direction that this cell lacks must not be taken for a shortcut, as U would be for undo.
    else if (!(event.key.toUpperCase() in pushIds)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  const cell = lens.see(pointOf(previewed.cell));
  const arrows = placeArrows(lens, steps);
  return (
    <div class="pushes" role="toolbar" aria-label={t('web.cube.pushes')} onKeyDown={onKeyDown}>
      <svg viewBox={`0 0 ${pictureSize} ${pictureSize}`} aria-hidden="true">
        {arrows.map(({ step, x, y }) => {
          const short = 1 - (marbleRadius * cell.scale) / Math.hypot(cell.x - x, cell.y - y);
          return <path key={step.move} d={`M${x} ${y}l${(cell.x - x) * short} ${(cell.y - y) * short}`} />;
        })}
      </svg>
      {arrows.map(({ step, x, y, angle }) => {
        const annotation = annotations?.find(({ move }) => move === step.move);
        const current = step === previewed;
        return (
          <button
            key={step.move}
            ref={current ? focused : undefined}
            type="button"
            class={current ? 'push previewed' : 'push'}
            data-move={step.move}
            data-tone={annotation?.tone}
            tabIndex={current ? 0 : -1}
            aria-label={[pushName(step), ...describeAnnotation(annotation)].join(', ')}
            style={{ left: percent(x), top: percent(y), '--angle': `${angle}rad` }}
            onPointerMove={(event) => event.pointerType === 'mouse' && onPreview(step)}
            onClick={() => (current || !needsConfirming() ? onPlay(step) : onPreview(step))}
          >
            <Icon name="arrow" />
            <span class="push-label">{annotation?.text ?? step.direction}</span>
          </button>
        );
      })}
    </div>
  );
}

export function percent(length: number): string {
  return `${(100 * length) / pictureSize}%`;
}

/** In the units of the picture: wide enough for a finger on a phone. */
const arrowRoom = 105;

function placeArrows(lens: Lens, steps: Step[]) {
  const placed: { step: Step; x: number; y: number; angle: number }[] = [];
  const inside = (length: number) => Math.min(Math.max(length, arrowRoom / 2), pictureSize - arrowRoom / 2);
  for (const step of steps) {
    const cell = lens.see(pointOf(step.cell));
    const outside = lens.see(moved(pointOf(step.cell), step.direction, -1));
    const angle = Math.atan2(cell.y - outside.y, cell.x - outside.x);
    const spotAt = (swing: number) => ({
      x: inside(cell.x - Math.cos(angle + swing) * cell.scale * 1.1),
      y: inside(cell.y - Math.sin(angle + swing) * cell.scale * 1.1),
    });
    // From some sides two directions look alike; the later arrow then steps aside.
    const free = [0, 0.3, -0.3, 0.6, -0.6, 1, -1]
      .map(spotAt)
      .find(({ x, y }) => placed.every((other) => Math.hypot(other.x - x, other.y - y) >= arrowRoom));
    placed.push({ step, angle, ...(free ?? spotAt(0)) });
  }
  return placed;
}

/** The edge of the picture that is furthest from a cell's arrows. */
export function captionSide(lens: Lens, steps: Step[], cell: number): 'top' | 'bottom' {
  const heights = placeArrows(
    lens,
    steps.filter((step) => step.cell === cell),
  ).map(({ y }) => y);
  return Math.min(...heights) < pictureSize - Math.max(...heights) ? 'bottom' : 'top';
}
