import { useRef, useState } from 'preact/hooks';
import type { Board, Step } from '../../api';
import type { Arrival } from '../steps';
import { previewedMarbles, previewShift, restingMarbles } from './marbles';
import { between, useProgress } from './motion';

/** The chosen cell and its previewed push, which is missing if the cell has none. They lapse when marbles move. */
interface Choice {
  cell: number;
  move?: string;
  arrival: Arrival;
}

/** A push on its way from being chosen to being played, and where that puts the marbles in this frame. */
export function usePush(board: Board, arrival: Arrival, offered: Step[]) {
  const [choice, setChoice] = useState<Choice>();
  const chosen = choice?.arrival === arrival && offered.length > 0 ? choice : undefined;
  const previewed = offered.find(({ move }) => move === chosen?.move);
  const played = useRef<Step>(undefined);

  const arrivalProgress = useProgress(arrival.step && arrival, 460);
  const previewProgress = useProgress(previewed && chosen, 220);
  // A push that was previewed carries on from where the preview left its marbles.
  const start = arrival.step?.move === played.current?.move ? headStart(arrival.step) : 0;

  return {
    cell: chosen?.cell,
    previewed,
    marbles: previewed
      ? previewedMarbles(board, previewed, previewShift * previewProgress)
      : restingMarbles(board, arrival.step, between(start, 1, arrivalProgress)),
    choose: (cell: number, step?: Step) => {
      if (!step || step !== previewed) setChoice({ cell, move: step?.move, arrival });
    },
    /** Ends the choice, with the step that is played if there is one. */
    finish: (step?: Step) => {
      played.current = step ?? played.current;
      setChoice(undefined);
    },
  };
}

function headStart(step: Step | undefined): number {
  return step?.lane?.length === 1 ? 1 : previewShift;
}
