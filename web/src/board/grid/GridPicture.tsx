import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Board, Step } from '../../api';
import type { Layout } from './layout';
import { Markers, WinningLine } from './Markers';
import { Pieces } from './Pieces';
import { Surface } from './Surface';

interface Props {
  board: Board;
  layout: Layout;
  arrived?: Step;
  /** Drawn over the pieces. */
  drawing?: ComponentChildren;
  children?: ComponentChildren;
}

/** The box that the cells take up within the frame. */
export function fieldBox({ margin, width, height }: Layout) {
  return { inset: `${(100 * margin) / height}% ${(100 * margin) / width}%` };
}

export function GridPicture({ board, layout, arrived, drawing, children }: Props) {
  // Pointing at cells redraws the board often, and leaves these as they are.
  const surface = useMemo(() => <Surface board={board} layout={layout} />, [board, layout]);
  const pieces = useMemo(
    () => <Pieces board={board} layout={layout} arrived={arrived} />,
    [board, layout, arrived],
  );
  const line = <WinningLine board={board} layout={layout} />;
  const shape = { '--ratio': String(layout.width / layout.height) };
  return (
    <div class={`board board-${board.style}`} style={shape}>
      <div class="field" style={fieldBox(layout)} />
      {surface}
      <svg class="pieces" viewBox={layout.viewBox} aria-hidden="true">
        {board.style === 'marks' ? [line, pieces] : [pieces, line]}
        <Markers board={board} layout={layout} />
        {drawing}
      </svg>
      {children}
    </div>
  );
}
