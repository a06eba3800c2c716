import { useCallback, useEffect, useState } from 'preact/hooks';
import type { DrillLine, DrillRequest } from '../../api';
import { useLoad } from '../../components/useLoad';
import { playSound } from '../../shell/sound';
import { answerDrill, beginLine } from './api';

export type Outcome = 'posed' | 'right' | 'wrong' | 'shown';

interface State {
  /** The line as it began. The state is dropped once another has. */
  begun?: DrillLine;
  line?: DrillLine;
  outcome: Outcome;
  /** How many of the moves the board shows, and whether the rest follow by themselves. */
  ply: number;
  playing: boolean;
}

const pace = 500;

/** One line of a drill after another. */
export function useDrill(id: string, { seat, all }: DrillRequest) {
  const {
    value: begun,
    error,
    reload: nextLine,
  } = useLoad(useCallback((signal) => beginLine(id, { seat, all }, signal), [id, seat, all]));
  const fresh: State = {
    begun,
    line: begun,
    outcome: 'posed',
    ply: begun?.moves.length ?? 0,
    playing: false,
  };
  const [kept, setState] = useState(fresh);
  const state = kept.begun === begun ? kept : fresh;
  const { line, outcome, ply, playing } = state;
  const moves = line?.moves ?? [];

  const isComing = playing && ply < moves.length;
  useEffect(() => {
    if (!isComing) return undefined;
    const timer = setTimeout(() => setState((before) => ({ ...before, ply: ply + 1 })), pace);
    return () => clearTimeout(timer);
  }, [isComing, ply]);

  /** Without a move, this gives up. */
  const answer = async (move?: string) => {
    const retry = outcome === 'wrong' || outcome === 'shown';
    const next = await answerDrill(id, { seat, all, moves, move, retry });
    const isRight = !next.expected;
    if (move) playSound(isRight ? 'right' : 'wrong');
    setState({
      begun,
      line: next,
      outcome: isRight ? 'right' : move ? 'wrong' : 'shown',
      ply: moves.length + Number(isRight),
      playing: isRight,
    });
  };
  const goTo = (target: number) => setState({ ...state, ply: target, playing: false });
  return { line, moves, outcome, ply, isComing, error, answer, goTo, nextLine };
}
