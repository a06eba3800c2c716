import { call } from './http';

/** An option of a game's spec: a whole number in a range, or one of a few words. */
export interface GameOption {
  name: string;
  default: string;
  least?: number;
  most?: number;
  values?: string[];
}

export interface CatalogGame {
  name: string;
  title: string;
  about: string;
  options: GameOption[];
}

export interface Site {
  /** The visitor runs this server, and so may use its whole library. */
  host: boolean;
  /** Other machines can reach this server, so an invitation is of use to them. */
  shared: boolean;
  /** What an invitation link begins with, such as "http://192.168.1.7:7337". */
  origin: string;
  games: CatalogGame[];
  /** The formats that games can be exported in. */
  formats: string[];
}

export interface Words {
  language: string;
  languages: string[];
  /** Templates by message id, with arguments written {{.Name}}. */
  messages: Record<string, string | { one?: string; other: string }>;
}

/** Call this first: it also gives the browser the cookie that holds its seats. */
export function getSite(): Promise<Site> {
  return call('GET', '/site');
}

/** For the host: lets others on this computer's network reach the server, or no longer. */
export function setShared(shared: boolean): Promise<Site> {
  return call(shared ? 'POST' : 'DELETE', '/share');
}

/** The sentences of these areas, or of all. */
export function getWords(areas: string[] = []): Promise<Words> {
  return call('GET', '/words', { query: { areas: areas.join(',') } });
}
