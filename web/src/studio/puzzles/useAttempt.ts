import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  answerPuzzle,
  getPuzzleHint,
  getSolution,
  type Attempt,
  type Board,
  type Puzzle,
  type PuzzleHint,
  type PuzzleMove,
  type Step,
} from '../../api';
import { boardAfter } from '../../board/steps';
import { announce } from '../../components/Announcer';
import { playSound } from '../../shell/sound';
import { words } from '../../shell/words';

/** `shown` is the solution's, for one who gave up. */
export type Outcome = 'posed' | 'right' | 'wrong' | 'solved' | 'shown';

interface State {
  outcome: Outcome;
  task: string;
  /** The server's sentence about the outcome. */
  text: string;
  /** The moves that stand, and then any refutation. */
  frames: PuzzleMove[];
  standing: number;
  /** The number of the solver's latest move. */
  answered: number;
  /** How many of the frames the board shows, and whether the rest follow by themselves. */
  ply: number;
  playing: boolean;
  hints: PuzzleHint[];
  /** The board with a move that is still being judged. */
  guess?: Board;
}

const pace = 750;

export type Solving = ReturnType<typeof useAttempt>;

/** One sitting with a puzzle. The page learns of a move only when the server has judged or given it. */
export function useAttempt(name: Attempt, puzzle: Puzzle) {
  const fresh: State = {
    outcome: 'posed',
    task: puzzle.task,
    text: '',
    frames: [],
    standing: 0,
    answered: 0,
    ply: 0,
    playing: false,
    hints: [],
  };
  const [state, setState] = useKeptState(name, fresh);
  const update = (change: Partial<State>) => setState((before) => ({ ...before, ...change }));
  const { frames, standing, ply, playing, hints } = state;
  const stood = frames.slice(0, standing);
  const attempt = { ...name, moves: stood.map(({ move }) => move) };
  const board = state.guess ?? frames[ply - 1]?.board ?? puzzle.board;
  const ask = useOneRequest();

  const coming = playing ? frames[ply] : undefined;
  useEffect(() => {
    if (!coming) return undefined;
    const timer = setTimeout(() => {
      setState((before) =>
        before.frames[before.ply] === coming ? { ...before, ply: before.ply + 1 } : before,
      );
      announce(coming.text);
    }, pace);
    return () => clearTimeout(timer);
  }, [coming, setState]);

  const answer = async (move: string, step?: Step) => {
    if (step) update({ guess: boardAfter(board, step) });
    const verdict = await ask((signal) => answerPuzzle(attempt, move, signal)).finally(() =>
      update({ guess: undefined }),
    );
    if (!verdict) return;
    const { right, solved, text, line, task = state.task } = verdict;
    const outcome = solved ? 'solved' : right ? 'right' : 'wrong';
    update({
      outcome,
      task,
      text,
      frames: [...stood, ...line],
      answered: standing + 1,
      ply: standing + 1,
      playing: true,
    });
    if (right) update({ standing: standing + line.length, hints: [] });
    playSound(solved ? 'win' : right ? 'right' : 'wrong');
    announce(line[0]?.text ?? '');
  };
  const rewound = { outcome: 'posed', text: '', frames: stood, answered: 0, ply: standing } as const;
  const hint = async () => {
    const given = await ask((signal) => getPuzzleHint(attempt, hints.length + 1, signal));
    if (!given) return;
    update({ ...rewound, hints: [...hints, given] });
    announce(given.text);
  };
  const reveal = async () => {
    const solution = await ask((signal) => getSolution(attempt, signal));
    if (solution)
      update({
        ...rewound,
        outcome: 'shown',
        text: solution.text,
        frames: [...stood, ...solution.line],
        playing: true,
        hints: [],
      });
  };

  const isOver = state.outcome === 'solved' || state.outcome === 'shown';
  return {
    ...state,
    board,
    isOver,
    mayMove: !isOver && ply === standing && !state.guess,
    mayHint: !isOver && hints.length < (hints[0]?.steps ?? 1),
    answer,
    hint,
    reveal,
    retry: () => update(rewound),
    restart: () => setState(fresh),
    goTo: (target: number) => {
      update({ ply: target, playing: false });
      announce(frames[target - 1]?.text ?? puzzle.task);
    },
  };
}

/** The attempt is kept in the browser's history, where it outlasts a reload and a shared link gives nothing away. */
function useKeptState(name: Attempt, fresh: State) {
  const key = JSON.stringify([words.value.language, name]);
  const [state, setState] = useState(() => {
    const kept = history.state as { key: string; attempt: Partial<State> } | null;
    return kept?.key === key ? { ...fresh, ...kept.attempt } : fresh;
  });
  const { outcome, task, text, frames, standing, answered, hints } = state;
  useLayoutEffect(() => {
    const attempt = { outcome, task, text, frames, standing, answered, hints, ply: frames.length };
    history.replaceState({ key, attempt }, '');
  }, [key, outcome, task, text, frames, standing, answered, hints]);
  return [state, setState] as const;
}

/** A new request, or leaving the view, stops the one before, which then gives nothing. */
function useOneRequest() {
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  return async <T>(request: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> => {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    try {
      return await request(signal);
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  };
}
