import { useEffect, useState } from 'preact/hooks';
import type { Sheet } from '../api';
import { useTitle } from '../components/Page';
import type { ViewProps } from '../shell/router';
import { t } from '../shell/words';
import { Pending } from '../studio/Pending';
import { progressOf } from './sentences';
import { PairingsTable, Standings } from './tables';
import { useSheet } from './useSheet';

/** As many lines as can be read from the back of a room. */
const maxLines = 16;
const turnMillis = 10_000;

/** For a projector: the boards while a round is in play over the board, and else the standings. */
export function ScreenView({ params }: ViewProps) {
  const { sheet, error } = useSheet(params.id ?? '');
  return sheet ? <Screen sheet={sheet} lost={error} /> : <Pending error={error} />;
}

function Screen({ sheet, lost }: { sheet: Sheet; lost?: string }) {
  useTitle(sheet.name);
  const round = sheet.in_play && !sheet.online ? sheet.pairings.at(-1) : undefined;
  const lines = round?.boards.length ?? sheet.standings.length;
  // A long table is cut into columns. Two stand side by side, and further ones take turns with them.
  const columns = Math.max(Math.ceil(lines / maxLines), 1);
  const length = Math.ceil(lines / columns);
  const pages = Math.ceil(columns / 2);
  const page = useTurns() % pages;
  const shown = [2 * page, 2 * page + 1].filter((column) => column < columns);
  const part = <T,>(all: T[], column: number) => all.slice(column * length, (column + 1) * length);
  return (
    <div class="event-screen" style={{ '--lines': length, '--columns': Math.min(columns, 2) }}>
      <div class="page-head">
        <h1>{sheet.name}</h1>
        <p>
          {[
            lost ?? progressOf(sheet),
            ...(pages > 1 ? [t('arbiter.page', { Page: page + 1, Last: pages })] : []),
          ].join(' · ')}
        </p>
      </div>
      <div class="event-columns">
        {shown.map((column) => (
          <div key={column}>
            {round ? (
              <PairingsTable
                seats={sheet.seats}
                pairings={{
                  ...(column === columns - 1 ? round : { round: round.round, byes: [] }),
                  boards: part(round.boards, column),
                }}
              />
            ) : (
              <Standings rows={part(sheet.standings, column)} />
            )}
          </div>
        ))}
      </div>
    </div>
  );
}

function useTurns(): number {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), turnMillis);
    return () => clearInterval(timer);
  }, []);
  return turns;
}
