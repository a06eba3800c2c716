import { link } from '../address';

export function mistakeLink(game: string, id: string): string {
  return link(`/training/mistakes/${id}`, { game });
}

/** Without a seat, the drill asks which side. */
export function drillLink(study: string, seat?: number, all = false): string {
  return link(`/studies/${encodeURIComponent(study)}/drill`, { seat, all: all ? 1 : undefined });
}
