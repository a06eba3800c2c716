import { useRef, useState } from 'preact/hooks';
import { getWarning, type Room, type Warning } from '../api';
import { remembered } from '../shell/store';

export const coach = remembered('coach', { on: false });

/** A warning that waits for the player's answer. */
export interface Asked {
  warning: Warning;
  answer: (anyway: boolean) => void;
}

/** Lets the coach see each move before it is made. The moment names the position. */
export function useCoach(room: Room, moment: string) {
  const [asked, setAsked] = useState<Asked & { moment: string }>();
  const checking = useRef(false);

  /** Plays the move, unless the coach warns of it and the player thinks again. */
  const coached = async (move: string, play: () => Promise<unknown>) => {
    if (checking.current) return;
    if (coach.value.on && room.can.includes('hint')) {
      checking.current = true;
      // A coach that cannot answer does not hold up the game, and what is wrong with a move is told when it is played.
      const warning = await getWarning(room, move).catch(() => null);
      checking.current = false;
      const anyway =
        !warning || (await new Promise<boolean>((answer) => setAsked({ warning, answer, moment })));
      setAsked(undefined);
      if (!anyway) return;
    }
    await play();
  };
  // The game may move on meanwhile, as when a flag falls.
  if (asked && asked.moment !== moment) asked.answer(false);
  return { asked, coached };
}
