import { useLayoutEffect } from 'preact/hooks';
import type { Board } from '../api';
import { playSound } from '../shell/sound';
import './board.css';
import './cube/cube.css';
import { CubeBoard } from './cube/CubeBoard';
import { CubePicture } from './cube/CubePicture';
import { restingMarbles } from './cube/marbles';
import { Lens, packedCamera } from './cube/space';
import './grid/grid.css';
import { GridBoard } from './grid/GridBoard';
import { GridPicture } from './grid/GridPicture';
import { layOut } from './grid/layout';
import './pieces.css';
import type { BoardProps } from './props';
import { useArrival } from './steps';

/**
 * The board of any game. It holds no rule: it draws what it is told and offers the moves listed as legal.
 * A board that follows from the one before by one move is animated and heard.
 * It is as wide as its parent, but no taller than the CSS variable --board-height.
 */
export function BoardView(props: BoardProps) {
  const { style } = props.board;
  const arrival = useArrival(props.board);
  useLayoutEffect(() => {
    if (arrival.step) playSound(style);
    if (arrival.step?.flips?.length) playSound('flip');
  }, [arrival, style]);
  return style === 'marbles' ? (
    <CubeBoard {...props} arrival={arrival} />
  ) : (
    <GridBoard {...props} arrival={arrival} />
  );
}

/** The ids of the sentences that explain a board's keys, and how to move on it if that is not plain. */
export function helpOf({ style }: Board): { keys: string; how?: string } {
  return style === 'marbles' ? { keys: 'web.cube.keys', how: 'web.cube.how' } : { keys: 'web.board.keys' };
}

/** A small still picture of a board, for beside text that says what it is. */
export function BoardThumbnail({ board }: { board: Board }) {
  return (
    <div class="thumbnail" aria-hidden="true">
      {board.style === 'marbles' ? (
        <div class="board board-marbles">
          <CubePicture board={board} lens={new Lens(packedCamera)} marbles={restingMarbles(board)} />
        </div>
      ) : (
        <GridPicture board={board} layout={layOut(board)} />
      )}
    </div>
  );
}
