import type { GameOffer, Inbox, InboxGame } from '../api';
import { call } from '../api/client';
import { me } from '../club/me';
import { address, navigate } from '../shell/router';
import { playSound } from '../shell/sound';
import { Store } from '../shell/store';

/** Milliseconds between two looks: while an offer of a live game waits for its answer, and otherwise. */
const eagerSpacing = 1000;
const spacing = 3000;

const empty: Inbox = { games: [], challenges: [], offers: [] };

/** What waits for the viewer, on whichever screen they are. */
export const inbox = new Store(empty);

/** The offers that this tab has made, and those that it has seen open. */
const made = new Set<string>();
const seenOpen = new Set<string>();

/** The boards of events at which this tab has been. */
const visited = new Set<string>();

let timer: ReturnType<typeof setTimeout> | undefined;
let asking: AbortController | undefined;

/** Asks now, and from then on for as long as something can come. */
export async function refreshInbox(): Promise<void> {
  clearTimeout(timer);
  asking?.abort();
  const { signal } = (asking = new AbortController());
  try {
    const latest = await call('GET /inbox', { signal });
    inbox.set(latest);
    latest.offers.forEach(follow);
    goToBoard(latest.games);
  } catch {
    // What is known stays until an answer comes.
  }
  const { games, offers } = inbox.value;
  if (signal.aborted || (!me.value.member && games.length === 0)) return;
  const waits = offers.some(({ state, lasting }) => state === 'open' && !lasting);
  timer = setTimeout(() => void refreshInbox(), waits ? eagerSpacing : spacing);
}

/** Goes to the game of an offer that has just been accepted. It interrupts no live game, and one of days a move only the lobby. */
function follow({ id, state, room, lasting }: GameOffer): void {
  if (state === 'open') {
    seenOpen.add(id);
    return;
  }
  const awaited = [made.delete(id), seenOpen.delete(id) && !document.hidden].includes(true);
  const { pathname } = address.value;
  const playing = inbox.value.games.some((game) => !game.lasting && pathname === `/game/${game.room}`);
  if (room && awaited && (lasting ? pathname === '/club' : !playing)) navigate(`/game/${room}`);
}

/** Goes once to each board of an event, but not away from a game whose clock may run, nor on a projector. */
function goToBoard(games: InboxGame[]): void {
  const { pathname } = address.value;
  const live = games.filter(({ lasting }) => !lasting);
  const here = live.find(({ room }) => pathname === `/game/${room}`);
  const next = here ?? live.find(({ event, room }) => event && !visited.has(room));
  if (!next || pathname.endsWith('/screen')) return;
  visited.add(next.room);
  if (here) return;
  playSound('notice');
  navigate(`/game/${next.room}`);
}

/** Goes to the game of an offer that the viewer has made or accepted, now or once it begins. */
export async function awaitGame({ id, room }: GameOffer): Promise<void> {
  if (room) navigate(`/game/${room}`);
  else made.add(id);
  await refreshInbox();
}

/** The games in which it is the viewer's turn, but for the one on screen. */
export function turnsElsewhere({ games }: Inbox, path: string): InboxGame[] {
  return games.filter(({ room, your_turn }) => your_turn && path !== `/game/${room}`);
}
