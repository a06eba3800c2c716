import type { ReportedValue } from '../api';
import { countMoves } from '../board/names';
import { PieceIcon, type Look } from '../board/Piece';
import { t } from '../shell/words';

export type Value = Omit<ReportedValue, 'score'>;

interface Props {
  look: Look;
  /** The start, and then one for each move; missing where it is not known yet. */
  values: (Value | undefined)[];
  moves: string[];
  ply: number;
  /** The plies that follow a mistake. */
  faults?: number[];
  onPly: (ply: number) => void;
}

interface Point {
  ply: number;
  x: number;
  y: number;
  exact: boolean;
}

/** Among three, one seat's loss does not tell which of the others wins. */
function proves({ exact, shares, seat: valued }: Value, seat: number): boolean {
  return exact && (shares.length === 2 || seat === valued || shares[valued - 1] !== 0);
}

/** Each seat's chances through a game. It is a slider, so a pointer and the keys both move through the moves. */
export function ValueGraph({ look, values, moves, ply, faults = [], onPly }: Props) {
  const plies = values.length - 1;
  const across = (index: number) => (100 * index) / Math.max(plies, 1);
  // Of two seats, one curve tells of both.
  const seats = look.seats === 2 ? [1] : Array.from({ length: look.seats }, (_, index) => index + 1);
  const curves = seats.map((seat) =>
    values.flatMap((value, index) =>
      value
        ? [
            {
              ply: index,
              x: across(index),
              y: 100 - 100 * (value.shares[seat - 1] ?? 0),
              exact: proves(value, seat),
            },
          ]
        : [],
    ),
  );

  const goTo = (target: number) => {
    const within = Math.min(Math.max(target, 0), plies);
    if (within !== ply) onPly(within);
  };
  const onPointer = (event: PointerEvent) => {
    const plot = event.currentTarget instanceof Element ? event.currentTarget.querySelector('svg') : null;
    if (!plot || event.buttons !== 1) return;
    const { left, width } = plot.getBoundingClientRect();
    goTo(Math.round((plies * (event.clientX - left)) / width));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -10,
      PageUp: 10,
      Home: -plies,
      End: plies,
    }[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    goTo(ply + step);
  };

  return (
    <div class={`graph graph-${look.style}`}>
      <div
        class="graph-plot"
        role="slider"
        tabIndex={0}
        aria-label={t('studio.graph.label')}
        aria-valuemin={0}
        aria-valuemax={plies}
        aria-valuenow={ply}
        aria-valuetext={t('studio.graph.at', {
          Number: countMoves(moves.slice(0, ply)),
          Value: values[ply]?.text ?? t('studio.graph.unknown'),
        })}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
        onKeyDown={onKeyDown}
      >
        <svg aria-hidden="true">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            {look.seats === 2 && <Leads points={curves[0] ?? []} />}
            <path class="graph-even" d={`M0 ${100 - 100 / look.seats}H100`} />
            {curves.map((points, index) => (
              <Curve key={index} points={points} seat={look.seats === 2 ? undefined : index + 1} />
            ))}
            <path class="graph-cursor" d={`M${across(ply)}-10V110`} />
          </svg>
          {curves.map((points) =>
            points.map((point) => (
              <Marker
                key={point.ply}
                point={point}
                isCurrent={point.ply === ply}
                isFault={faults.includes(point.ply)}
              />
            )),
          )}
        </svg>
      </div>
      <Legend look={look} hasFaults={faults.length > 0} />
    </div>
  );
}

/** Fills the space between the curve and the middle in the colour of whoever leads. */
function Leads({ points }: { points: Point[] }) {
  const outline = `M${points[0]?.x ?? 0} 50${points.map(({ x, y }) => `L${x} ${y}`).join('')}V50Z`;
  return (
    <>
      {[1, 2].map((seat) => (
        <svg
          key={seat}
          y={50 * (seat - 1)}
          width={100}
          height={50}
          viewBox={`0 ${50 * (seat - 1)} 100 50`}
          class="graph-half"
        >
          <path class={`seat-${seat}`} d={outline} />
        </svg>
      ))}
    </>
  );
}

function Curve({ points, seat }: { points: Point[]; seat?: number }) {
  const strokes = (exact: boolean) =>
    points
      .map((to, index) => {
        const from = points[index - 1];
        return from && (from.exact && to.exact) === exact ? `M${from.x} ${from.y}L${to.x} ${to.y}` : '';
      })
      .join('');
  return (
    <g class={seat ? `graph-curve seat-${seat}` : 'graph-curve'}>
      <path d={strokes(false)} />
      <path class="graph-proved" d={strokes(true)} />
    </g>
  );
}

const shapes = {
  proved: 'M-2.4-2.4h4.8v4.8h-4.8Z',
  estimated: 'M2 0A2 2 0 1 1-2 0 2 2 0 1 1 2 0',
  fault: 'M0 5.5-5.5-4.5h11Z',
};

function Marker({ point, isCurrent, isFault }: { point: Point; isCurrent: boolean; isFault: boolean }) {
  const shape = point.exact ? 'proved' : 'estimated';
  return (
    <svg x={`${point.x}%`} y={`${point.y}%`}>
      {isFault && (
        <path class="shape-fault" d={shapes.fault} transform={`translate(0 ${point.y < 20 ? 11 : -11})`} />
      )}
      <path class={`shape-${shape}`} d={shapes[shape]} transform={isCurrent ? 'scale(1.9)' : undefined} />
    </svg>
  );
}

function Legend({ look, hasFaults }: { look: Look; hasFaults: boolean }) {
  const entry = (shape: keyof typeof shapes, text: string) => (
    <span>
      <svg viewBox={shape === 'fault' ? '-6 -6 12 12' : '-3.4 -3.4 6.8 6.8'}>
        <path class={`shape-${shape}`} d={shapes[shape]} />
      </svg>
      {text}
    </span>
  );
  return (
    <>
      {look.seats === 2 && (
        <div class="graph-sides">
          <PieceIcon look={look} piece={1} />
          <PieceIcon look={look} piece={2} />
        </div>
      )}
      <p class="graph-legend" aria-hidden="true">
        {entry('proved', t('studio.graph.proved'))}
        {entry('estimated', t('studio.graph.estimated'))}
        {hasFaults && entry('fault', t('studio.graph.fault'))}
      </p>
    </>
  );
}
