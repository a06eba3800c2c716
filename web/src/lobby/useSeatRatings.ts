import { useCallback } from 'preact/hooks';
import type { Room } from '../api';
import { call } from '../api/client';
import { useLoad } from '../components/useLoad';
import { changeText, ratingText } from './rows';

/** The rating of each seat of a rated room, with what the result has changed. */
export function useSeatRatings({ id, rated, round, phase, seats }: Room): string[] {
  // An opening rule may have the players change seats.
  const moment = [round, phase, ...seats.map(({ name }) => name)].join('\n');
  const { value } = useLoad(
    useCallback(
      async (signal) =>
        rated ? { moment, ...(await call('GET /rooms/{id}/ratings', { path: { id }, signal })) } : undefined,
      [id, rated, moment],
    ),
  );
  if (value?.moment !== moment) return [];
  return value.seats.map(
    (seat) => ratingText(seat) + (seat.change === null ? '' : ` (${changeText(seat.change)})`),
  );
}
