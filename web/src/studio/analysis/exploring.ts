import type { Filter } from '../../api';
import { remembered } from '../../shell/store';

/** The explorer's filters. The game and the position are those on the board. */
export type Whose = Omit<Filter, 'game' | 'position' | 'moves' | 'zone'>;

/** Whether the analysis board shows the explorer, and whose games that counts. */
export const panel = remembered<{ exploring: boolean; whose: Whose }>('analysis', {
  exploring: false,
  whose: {},
});

export function whoseOf({ player, side, event, since, until, result, origin }: Filter): Whose {
  const fields = Object.entries({ player, side, event, since, until, result, origin });
  return Object.fromEntries(fields.filter(([, value]) => value));
}
