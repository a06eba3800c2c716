import type { Participant } from '../api';
import type { Option } from '../components/fields';
import { site } from '../shell/site';
import { t } from '../shell/words';

export type PlayerKind = 'human' | 'invited' | 'smart' | 'minimax' | 'dumb' | 'random';

/** A player as the forms hold one. Only the fields that its kind has are sent. */
export interface PlayerDraft {
  kind: PlayerKind;
  name: string;
  level: number;
  depth: number;
}

export function draftPlayer(kind: PlayerKind, rest: Partial<PlayerDraft> = {}): PlayerDraft {
  return { kind, name: '', level: 4, depth: 3, ...rest };
}

export function playerSetup({ kind, name, level, depth }: PlayerDraft): Participant {
  switch (kind) {
    case 'human':
      return { spec: kind, name: name.trim() };
    case 'invited':
      return { spec: 'human', invited: true };
    case 'smart':
      return { spec: `smart:level=${level}` };
    case 'minimax':
      return { spec: `minimax:depth=${depth}` };
    default:
      return { spec: kind };
  }
}

export function numbersUpTo(max: number): Option<number>[] {
  return Array.from({ length: max }, (_, index) => ({ value: index + 1, label: String(index + 1) }));
}

const levelIds = [
  'web.level.zeroth',
  'web.level.first',
  'web.level.second',
  'web.level.third',
  'web.level.fourth',
  'web.level.fifth',
  'web.level.sixth',
  'web.level.seventh',
  'web.level.eighth',
];

/** The levels, each with a word for its strength. */
export function levels(): Option<number>[] {
  return levelIds.slice(0, site.value.limits.levels + 1).map((id, value) => ({ value, label: t(id) }));
}
