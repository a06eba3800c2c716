import { useEffect, useState } from 'preact/hooks';
import {
  analyze,
  ApiError,
  getScene,
  type AnalysisLine,
  type Board,
  type Place,
  type Scene,
} from '../../api';
import { useSteady } from '../../components/useSteady';
import { t } from '../../shell/words';
import { seatAfter } from '../names';
import type { Value } from '../ValueGraph';
import { keyOf, type Path } from './tree';

/** The nodes of a search for a position that has not been on the board. */
const glance = 20_000;
const settling = 300;

/** One seat has this share, and the others divide the rest. */
function sharesOf({ seats }: Board, seat: number, share: number): number[] {
  return Array.from({ length: seats }, (_, index) =>
    index + 1 === seat ? share : (1 - share) / (seats - 1),
  );
}

function valueOfLine(origin: Scene, ply: number, { chance, exact, text }: AnalysisLine): Value {
  const seat = seatAfter(origin.board, origin.board.turn, ply);
  const args = { Seat: origin.colours[seat - 1] ?? '', Value: text };
  return {
    shares: sharesOf(origin.board, seat, chance),
    seat,
    exact,
    text: t(exact ? 'studio.value.proved' : 'studio.value.estimated', args),
  };
}

function valueOfEnd({ board, status }: Scene): Value {
  return {
    shares: sharesOf(board, board.winner ?? 1, board.winner ? 1 : 1 / board.seats),
    seat: board.winner ?? 1,
    exact: true,
    text: status,
  };
}

async function glanceAt(origin: Scene, moves: Path, signal: AbortSignal): Promise<Value | undefined> {
  const place: Place = { game: origin.game, position: origin.start, moves };
  let best: AnalysisLine | undefined;
  try {
    for await (const analysis of analyze({ ...place, lines: 1, nodes: glance }, signal))
      [best] = analysis.lines;
  } catch (error) {
    // A finished game cannot be searched.
    if (error instanceof ApiError && error.code === 'conflict')
      return valueOfEnd(await getScene(place, signal));
    throw error;
  }
  return best && valueOfLine(origin, moves.length, best);
}

/**
 * The values along a line, for its graph. The position on the board has that of the live search;
 * the others get a glance each, one after another.
 */
export function useValues(
  origin: Scene,
  wanted: Path,
  live: { path: Path; best?: AnalysisLine },
  enabled: boolean,
) {
  const line = useSteady(wanted);
  const [known] = useState(() => new Map<string, Value>());
  const [, setCount] = useState(0);
  if (live.best) known.set(keyOf(live.path), valueOfLine(origin, live.path.length, live.best));

  useEffect(() => {
    if (!enabled) return undefined;
    const controller = new AbortController();
    const fill = async () => {
      for (let ply = line.length; ply >= 0; ply--) {
        const path = line.slice(0, ply);
        const value = known.has(keyOf(path)) ? undefined : await glanceAt(origin, path, controller.signal);
        if (value && !known.has(keyOf(path))) setCount(known.set(keyOf(path), value).size);
      }
    };
    // A refusal leaves a gap in the graph; the live search gives the reason.
    const timer = setTimeout(() => void fill().catch(() => undefined), settling);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [origin, line, known, enabled]);

  return Array.from({ length: line.length + 1 }, (_, ply) => known.get(keyOf(line.slice(0, ply))));
}
