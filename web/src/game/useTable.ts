import { useMemo, useState } from 'preact/hooks';
import { act, getHint, type Action, type Advice, type Room, type Step, type Verb } from '../api';
import { useCoach } from '../beginners/useCoach';
import { announce } from '../components/Announcer';
import { useTask } from '../components/useTask';
import { t } from '../shell/words';
import type { Snapshot } from './pacer';
import { typedChoice } from './SideChoice';
import { useCommentary } from './useCommentary';
import { usePast } from './usePast';
import type { LiveRoom } from './useRoom';

export type Command = (verb: Verb, details?: Partial<Action>) => void;

/** The commands that are about the present position. Any other leaves the viewer looking where they were. */
const atPresent: Verb[] = ['decide', 'undo', 'redo', 'hint', 'step'];

export type Table = ReturnType<typeof useTable>;

/** What the viewer of a room sees and can do, which also depends on what they have just clicked. */
export function useTable({ room, recent }: Snapshot, { guessed, dropped, play }: LiveRoom) {
  useCommentary(room);
  const { ply, past, goTo } = usePast(room);
  const moment = [room.round, momentOf(room), room.can].join(' ');
  const { error, run } = useTask(moment);
  const { hint, askHint } = useHint(room);
  const { asked, coached } = useCoach(room, moment);

  const moves = room.record.moves.map((move, index) => ({ move, seat: room.turns[index] ?? 1 }));
  if (guessed) moves.push({ move: guessed.move, seat: room.board.turn });

  const mayMove = room.can.includes('move') && ply === undefined && !guessed;
  // A move that is only offered sets no stone, so there is none to draw ahead of the server.
  const send = (step: Step) => (room.offers ? act(room, 'move', { move: step.move }) : play(room, step));
  const playTyped = (move: string) => {
    goTo(moves.length);
    const choice = typedChoice(room, move);
    if (choice) return act(room, 'decide', { choice });
    // A move in its written form can be drawn at once; any other notation is for the server to read.
    const step = mayMove && room.board.legal.find((legal) => legal.move === move);
    return coached(move, () => (step ? send(step) : act(room, 'move', { move })));
  };
  const command: Command = (verb, details) => {
    if (atPresent.includes(verb)) goTo(moves.length);
    run(() => (verb === 'hint' ? askHint() : act(room, verb, details)));
  };
  const marked = useMemo(() => ({ ...room.board, recent: recent.cells.slice(0, -1) }), [room, recent]);
  return {
    board: past?.board ?? guessed?.board ?? marked,
    moves,
    ply: ply ?? moves.length,
    looksBack: ply !== undefined,
    mayMove,
    story: recent.story,
    hint,
    asked,
    moment,
    error: [dropped && t('web.game.dropped', { Move: dropped }), error].filter(Boolean).join(' '),
    goTo,
    playTyped,
    playStep: (step: Step) => run(() => coached(step.move, () => send(step))),
    /** Only the server knows why a cell cannot be played, so it is asked to play it. */
    explain: (cell: string) => run(() => playTyped(cell)),
    command,
  };
}

/** A choice of the opening leaves the position as it is. */
function momentOf(room: Room): string {
  return `${room.stage} ${room.record.offered?.length} ${room.board.position}`;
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
