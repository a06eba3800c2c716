import type { Listing } from '../api';
import { t } from '../shell/words';

export function progressOf({ finished, round, last_round }: Listing): string {
  if (finished) return t('arbiter.finished');
  return round > 0 ? t('arbiter.round-of', { Round: round, Last: last_round }) : t('arbiter.not-begun');
}

export function systemOf({ system, double }: Pick<Listing, 'system' | 'double'>): string {
  const ids = { swiss: 'arbiter.swiss', roundrobin: 'arbiter.roundrobin', arena: 'arbiter.arena' };
  return t(double ? 'arbiter.double' : ids[system]);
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
