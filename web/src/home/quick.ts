import type { Setup } from '../api/rooms';
import { draftPlayer, playerSetup } from '../setup/players';
import { remembered } from '../shell/store';

/** What a click on a game starts. */
export interface Quick {
  opponent: 'smart' | 'human' | 'invited';
  level: number;
  /** The visitor's name at online tables. */
  name: string;
}

export const quick = remembered<Quick>('quick', { opponent: 'smart', level: 4, name: '' });

export function changeQuick(change: Partial<Quick>): void {
  quick.set({ ...quick.value, ...change });
}

export function quickSetup(game: string): Setup {
  const { opponent, level, name } = quick.value;
  const online = opponent === 'invited';
  return {
    game,
    players: [draftPlayer('human', { name: online ? name : '' }), draftPlayer(opponent, { level })].map(
      playerSetup,
    ),
    order: online ? 'dice' : 'first',
  };
}
