import type { CatalogGame, OpeningRule, Setup } from '../api';
import { remembered } from '../shell/store';
import { applicable } from './options';
import { draftPlayer, playerSetup, type PlayerDraft } from './players';

/** A form's clock. The numbers are text, as their fields hold them. */
export interface ClockDraft {
  perMove: boolean;
  minutes: string;
  seconds: string;
  days: string;
}

export const defaultClock: ClockDraft = { perMove: false, minutes: '5', seconds: '3', days: '3' };

export function clockOf({ perMove, minutes, seconds, days }: ClockDraft): string {
  return perMove ? `${days}d/move` : `${minutes}m${Number(seconds) > 0 ? `+${seconds}s` : ''}`;
}

/** The set-up form's content. */
export interface Draft extends ClockDraft {
  game: string;
  /** The options that have been changed from their defaults. */
  options: Record<string, string>;
  /** One for each seat of the largest game; a game takes as many as it needs. */
  players: PlayerDraft[];
  order: NonNullable<Setup['order']>;
  timed: boolean;
  /** The name of the opening rule, or empty for none. */
  openingRule: string;
  /** The number of games of a series, or 0. */
  series: number;
  /** Whether others may watch a member's online game. */
  public?: boolean;
}

export const savedDraft = remembered<Draft>('setup', {
  game: 'othello',
  options: {},
  players: [draftPlayer('human'), draftPlayer('smart'), draftPlayer('smart')],
  order: 'first',
  timed: false,
  openingRule: '',
  ...defaultClock,
  series: 0,
});

export function specOf(game: CatalogGame, options: Draft['options']): string {
  const changed = applicable(game.options, options)
    .filter((option) => option.value !== option.default)
    .map(({ name, value }) => `${name}=${value}`);
  return changed.length > 0 ? `${game.name}:${changed.join(',')}` : game.name;
}

/** A series is for two, and always has a clock. */
export function seriesOf(draft: Draft, seats: number): number {
  return seats === 2 ? draft.series : 0;
}

export function setupOf(draft: Draft, game: string, seats: number, rules: OpeningRule[]): Setup {
  const series = seriesOf(draft, seats);
  return {
    game,
    players: draft.players.slice(0, seats).map(playerSetup),
    order: draft.order,
    clock: draft.timed || series ? clockOf(draft) : undefined,
    series: series || undefined,
    public: draft.public,
    opening_rule: rules.find(({ name }) => name === draft.openingRule)?.name,
  };
}
