import { useEffect, useRef, useState } from 'preact/hooks';
import { act, watchRoom, type Connection, type Room, type Step } from '../api';
import { boardAfter } from '../board/steps';
import { reconnections } from '../shell/site';
import { Pacer, type Snapshot } from './pacer';

/** A move that is drawn before the server has taken it. */
interface Guess {
  base: Room;
  step: Step;
}

function sameMoment(one: Room, other: Room): boolean {
  const samePly = one.round === other.round && one.record.moves.length === other.record.moves.length;
  return samePly && other.phase === 'playing';
}

/** A move that failed is worth telling of for the rest of its game, unless only its answer was lost. */
function unplayed({ base, step }: Guess, room: Room): string | undefined {
  const played = room.record.moves[base.record.moves.length] === step.move;
  return room.round === base.round && !played ? step.move : undefined;
}

export type LiveRoom = ReturnType<typeof useRoom>;

/** Follows a room, and plays moves in it. */
export function useRoom(id: string) {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  const [guess, setGuess] = useState<Guess>();
  const [dropped, setDropped] = useState<Guess>();
  const [connection, setConnection] = useState<Connection>('connecting');
  const [gone, setGone] = useState<string>();
  const pacer = useRef<Pacer>(undefined);

  useEffect(() => {
    const paced = (pacer.current = new Pacer((next) => {
      setSnapshot(next);
      setGuess((held) => (held && sameMoment(held.base, next.room) ? held : undefined));
    }));
    let lost = false;
    const watch = watchRoom(id, {
      onRoom: (room) => paced.add(room),
      onConnection: (now) => {
        if (lost && now === 'open') reconnections.set(reconnections.value + 1);
        lost = now === 'reconnecting';
        setConnection(now);
      },
      onGone: (error) => setGone(error.message),
    });
    return () => {
      watch.stop();
      paced.stop();
    };
  }, [id]);

  const play = async (base: Room, step: Step) => {
    setGuess({ base, step });
    setDropped(undefined);
    pacer.current?.noteMove();
    try {
      await act(base, 'move', { move: step.move });
    } catch (error) {
      setGuess((held) => (held?.step === step ? undefined : held));
      setDropped({ base, step });
      throw error;
    }
  };

  const guessed = guess && { move: guess.step.move, board: boardAfter(guess.base.board, guess.step) };
  return {
    snapshot,
    guessed,
    dropped: snapshot && dropped && unplayed(dropped, snapshot.room),
    connection,
    gone,
    play,
  };
}
