import type { Listing } from '../api';
import { t, words } from '../shell/words';

export function progressOf({ finished, round, last_round, online, stage, system }: Listing): string {
  if (finished) return t('arbiter.finished');
  if (online && !stage) return t('live.open');
  if (system === 'arena') return t('live.running');
  return round > 0 ? t('arbiter.round-of', { Round: round, Last: last_round }) : t('arbiter.not-begun');
}

export function systemOf({ system, double }: Pick<Listing, 'system' | 'double'>): string {
  const ids = { swiss: 'arbiter.swiss', roundrobin: 'arbiter.roundrobin', arena: 'arbiter.arena' };
  return t(double ? 'arbiter.double' : ids[system]);
}

/** When an online event starts, or another was made. */
export function dateOf({ start, created }: Listing): string {
  const timeStyle = start ? 'short' : undefined;
  return new Date(start ?? created).toLocaleString(words.value.language, { dateStyle: 'medium', timeStyle });
}

/** 2.5 is written 2½. */
export function halves(points: number): string {
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ''}½`;
}

export function resultText(result: string): string {
  if (result === 'void') return t('arbiter.void');
  if (result === 'draw') return '½ – ½';
  return /\d/.test(result) ? result.replace('-', ' – ') : result.replaceAll('-', '−').split('').join(' : ');
}
