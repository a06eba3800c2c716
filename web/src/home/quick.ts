import type { Setup } from '../api';
import { draftPlayer, playerSetup } from '../setup/players';
import { remembered } from '../shell/store';

/** What a click on a game starts. */
export interface Quick {
  opponent: 'smart' | 'human' | 'invited';
  level: number;
  /** The visitor's name, once an online table has asked for it. */
  name: string;
}

export const quick = remembered<Quick>('quick', { opponent: 'smart', level: 4, name: '' });

export function quickSetup(game: string): Setup {
  const { opponent, level, name } = quick.value;
  return {
    game,
    players: [
      draftPlayer('human', { name: opponent === 'human' ? '' : name }),
      draftPlayer(opponent, { level }),
    ].map(playerSetup),
    order: opponent === 'invited' ? 'dice' : 'first',
  };
}
