import type { ComponentChildren } from 'preact';
import { Piece } from '../Piece';
import type { MarkedBoard } from '../props';
import { Axes, Hollow, postsOn, Tray } from './Frame';
import type { Marble } from './marbles';
import { marbleRadius, pictureSize, pointOf, type Lens, type Point } from './space';

interface Props {
  board: MarkedBoard;
  lens: Lens;
  marbles: Marble[];
  /** Cells whose hollows are lit. */
  lit?: number[];
  /** Drawn over everything. */
  children?: ComponentChildren;
}

/** The transform that takes a drawing made for a cell of 100 units to a marble's place and size. */
export function atPoint(lens: Lens, point: Point): string {
  const { x, y, scale } = lens.see(point);
  return `translate(${x} ${y}) scale(${(scale * marbleRadius) / 47})`;
}

/** The eye is always above, so the layers are painted from the bottom up, each from back to front. */
export function CubePicture({ board, lens, marbles, lit = [], children }: Props) {
  const line = board.line.map((cell) => lens.see(pointOf(cell)));
  return (
    <svg class="pieces" viewBox={`0 0 ${pictureSize} ${pictureSize}`} aria-hidden="true">
      <Axes lens={lens} />
      {[2, 1, 0].map((z) => (
        <Layer
          key={z}
          z={z}
          board={board}
          lens={lens}
          marbles={marbles.filter(({ point }) => Math.min(Math.max(Math.ceil(point[2] - 0.2), 0), 2) === z)}
          lit={lit.filter((cell) => pointOf(cell)[2] === z)}
        />
      ))}
      {line.length > 0 && (
        <g class="winning">
          <path d={`M${line.map(({ x, y }) => `${x} ${y}`).join('L')}`} pathLength={1} />
          {board.line.map((cell) => (
            <circle key={cell} r={50} transform={atPoint(lens, pointOf(cell))} />
          ))}
        </g>
      )}
      {children}
    </svg>
  );
}

function Layer({ board, lens, marbles, lit = [], z }: Props & { z: number }) {
  const standing = marbles.map(({ cell, piece, point, opacity }) => ({
    nearness: lens.see(point).nearness,
    drawing: (
      <g key={cell} transform={atPoint(lens, point)} opacity={opacity} data-piece={cell}>
        <Piece look={board} piece={piece} />
        {(cell === board.last?.cell || board.recent?.includes(cell)) && !board.over && (
          <circle class="last-ring" r={56} />
        )}
      </g>
    ),
  }));
  const things = z > 0 ? [...standing, ...postsOn(lens, z)] : standing;
  return (
    <g>
      <Tray lens={lens} z={z} />
      {marbles
        .filter(({ point, cell }) => cell >= 0 && point[2] === z)
        .map(({ cell, point }) => (
          <Hollow key={cell} lens={lens} point={point} kind="shadow" radius={0.34} />
        ))}
      {lit.map((cell) => (
        <Hollow key={`lit ${cell}`} lens={lens} point={pointOf(cell)} kind="hollow-lit" radius={0.38} />
      ))}
      {things.sort((one, other) => one.nearness - other.nearness).map(({ drawing }) => drawing)}
    </g>
  );
}
