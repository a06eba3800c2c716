import type { Board } from '../api';

export type Look = Pick<Board, 'game' | 'style' | 'seats'>;

interface Props {
  look: Look;
  piece: number;
}

// In the cube, colour alone would not do: each seat's marble carries a sign.
const marbleSigns = [
  'M-13-13 13 13M13-13-13 13',
  'M16 0A16 16 0 1 1-16 0 16 16 0 1 1 16 0',
  'M0-17 16 11H-16Z',
];

/** One piece, drawn around the origin of a cell that is 100 units wide. */
export function Piece({ look, piece }: Props) {
  const kind = `piece ${look.style}-${piece > look.seats ? 'neutral' : piece}`;
  switch (look.style) {
    case 'marks':
      return piece === 1 ? (
        <g class={kind}>
          <path d="M-25-26Q-1-3 26 26" pathLength={1} />
          <path d="M25-27Q-3-3-26 26" pathLength={1} />
        </g>
      ) : (
        <g class={kind}>
          <path
            d="M5-28C-14-31-29-16-28 2-27 19-14 29 1 28 18 27 29 14 28-2 27-17 16-28-3-27"
            pathLength={1}
          />
        </g>
      );
    case 'stones':
      return <circle class={kind} r={47} />;
    case 'discs':
      return (
        <g class={kind}>
          <circle class="disc-edge" cy={3.5} r={40} />
          <circle class="disc-face" r={40} />
          <circle class="disc-groove" r={32} />
        </g>
      );
    case 'marbles':
      return (
        <g class={kind}>
          <circle r={47} />
          <ellipse class="glint" cx={-17} cy={-26} rx={11} ry={6} transform="rotate(-32 -17 -26)" />
          {piece <= look.seats && <path class="sign" d={marbleSigns[piece - 1]} />}
        </g>
      );
  }
}

/** A piece as an icon beside text. */
export function PieceIcon(props: Props) {
  const half = props.look.style === 'marks' ? 38 : 50;
  return (
    <svg class="piece-icon" viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`} aria-hidden="true">
      <Piece {...props} />
    </svg>
  );
}
