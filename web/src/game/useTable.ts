import { useState } from 'preact/hooks';
import { act, getHint, type Advice, type Room, type Step } from '../api';
import { announce } from '../components/Announcer';
import { useTask } from '../components/useTask';
import type { Command } from './Controls';
import { typedChoice } from './SideChoice';
import { useCommentary } from './useCommentary';
import { usePast } from './usePast';
import type { LiveRoom } from './useRoom';

export type Table = ReturnType<typeof useTable>;

/** What the viewer of a room sees and can do, which also depends on what they have just clicked. */
export function useTable(room: Room, { guessed, play }: LiveRoom) {
  const story = useCommentary(room);
  const { ply, past, goTo } = usePast(room);
  const { error, run } = useTask(`${room.round} ${momentOf(room)}`);
  const { hint, askHint } = useHint(room);

  const moves = room.record.moves.map((move, index) => ({ move, seat: room.turns[index] ?? 1 }));
  if (guessed) moves.push({ move: guessed.move, seat: room.board.turn });

  const mayMove = room.can.includes('move') && ply === undefined && !guessed;
  const playTyped = (move: string) => {
    goTo(moves.length);
    const choice = typedChoice(room, move);
    if (choice) return act(room, 'decide', { choice });
    // A move in its written form can be drawn at once; any other notation is for the server to read.
    const step = mayMove && room.board.legal.find((legal) => legal.move === move);
    return step ? play(room, step) : act(room, 'move', { move });
  };
  return {
    board: past?.board ?? guessed?.board ?? room.board,
    moves,
    ply: ply ?? moves.length,
    looksBack: ply !== undefined,
    mayMove,
    mayChoose: room.can.includes('decide') && room.choices.length > 0,
    story,
    hint,
    error,
    goTo,
    playTyped,
    playStep: (step: Step) => run(() => play(room, step)),
    /** Only the server knows why a cell cannot be played, so it is asked to play it. */
    explain: (cell: string) => run(() => playTyped(cell)),
    choose: (choice: string) => {
      goTo(moves.length);
      run(() => act(room, 'decide', { choice }));
    },
    sit: (name: string) => run(() => act(room, 'sit', { name })),
    command: (name: Command) => {
      goTo(moves.length);
      run(() => (name === 'hint' ? askHint() : act(room, name)));
    },
  };
}

/** A choice of the opening leaves the position as it is. */
function momentOf(room: Room): string {
  return `${room.stage} ${room.board.position}`;
}

/** A hint holds only for the position in which it was asked for. */
function useHint(room: Room) {
  const [given, setGiven] = useState<{ moment: string; hint: Advice }>();
  const moment = momentOf(room);
  const askHint = async () => {
    const hint = await getHint(room);
    setGiven({ moment, hint });
    announce(hint.text);
  };
  return { hint: given?.moment === moment ? given.hint : undefined, askHint };
}
