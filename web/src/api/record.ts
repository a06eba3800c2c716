/** What a player can make of the stones of Swap2. */
export type Choice = 'black' | 'white' | 'add';

/** One game in Parlor's native format. */
export interface GameRecord {
  format: number;
  game: string;
  start: string;
  /** In seat order. */
  players: { name: string; spec?: string }[];
  /** Passes included. */
  moves: string[];
  over: boolean;
  winner: number | null;
  reason?: 'rules' | 'resignation' | 'time' | 'forfeit';
  loser?: number;
  score?: number[];
  date?: string;
  /** Set where no more of the date is known. */
  date_precision?: 'year' | 'month' | 'day';
  event?: string;
  clock?: string;
  /** Milliseconds for each move. */
  times?: number[];
  /** Set in a game that opens with Swap2. */
  swap2?: { choices?: { choice: Choice; time?: number }[] };
}
