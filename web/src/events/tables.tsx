import type { ComponentChildren } from 'preact';
import type { Meeting, Pairing, Pairings, Row, Sheet } from '../api';
import { BotMark } from '../club/MemberLink';
import { t } from '../shell/words';
import './events.css';
import { halves, resultText } from './sentences';

/** A wide table scrolls by itself, also by keyboard. */
function Table({ label, kind, children }: { label: string; kind: string; children: ComponentChildren }) {
  return (
    <div class="event-table" role="group" aria-label={label} tabIndex={0}>
      <table class={kind}>{children}</table>
    </div>
  );
}

function Name({ row }: { row: Row }) {
  return (
    <th scope="row" class="event-name">
      <bdi>{row.player}</bdi>
      {row.bot && (
        <>
          {' '}
          <BotMark />
        </>
      )}{' '}
      {row.withdrawn && <span class="muted">{t('arbiter.withdrawn')}</span>}
    </th>
  );
}

interface PairingsProps {
  seats: string[];
  pairings: Pairings;
  /** What stands in the place of a board's result. */
  result?: (board: Pairing) => ComponentChildren;
}

export function PairingsTable({ seats, pairings, result }: PairingsProps) {
  const { round, boards, byes, resting } = pairings;
  return (
    <>
      {boards.length > 0 && (
        <Table label={t('arbiter.round', { Round: round })} kind="event-pairings">
          <thead>
            <tr>
              <th scope="col">{t('arbiter.board')}</th>
              <th scope="col" class="event-name">
                {seats[0]}
              </th>
              <th scope="col">{t('arbiter.result')}</th>
              <th scope="col" class="event-name">
                {seats[1]}
              </th>
            </tr>
          </thead>
          <tbody>
            {boards.map((board) => (
              <tr key={board.board}>
                <th scope="row">{board.board}</th>
                <td class="event-name">{board.players[0]}</td>
                <td class="event-result">{result ? result(board) : resultText(board.result ?? '')}</td>
                <td class="event-name">{board.players[1]}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {byes.map((name) => (
        <p key={name}>{t('arbiter.bye', { Name: name })}</p>
      ))}
      {resting && <p>{t('arbiter.rest', { Name: resting })}</p>}
    </>
  );
}

export function Standings({ rows, own }: { rows: Row[]; own?: string }) {
  const hasBrightwell = rows[0]?.tiebreaks.brightwell !== undefined;
  return (
    <Table label={t('arbiter.standings')} kind="event-standings">
      <thead>
        <tr>
          <th scope="col">{t('arbiter.place')}</th>
          <th scope="col" class="event-name">
            {t('arbiter.player')}
          </th>
          <th scope="col">{t('arbiter.points')}</th>
          {hasBrightwell && <th scope="col">{t('arbiter.brightwell')}</th>}
          <th scope="col">{t('arbiter.buchholz')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} class={row.player === own ? 'event-self' : undefined}>
            <td>{row.place}</td>
            <Name row={row} />
            <td class="event-points">{halves(row.points)}</td>
            {hasBrightwell && <td>{row.tiebreaks.brightwell}</td>}
            <td>{halves(row.tiebreaks.buchholz)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** A round robin has a column for each opponent, and other events one for each round. Skipped lines come before the sheet's. */
export function CrossTable({ sheet, skipped = 0 }: { sheet: Sheet; skipped?: number }) {
  const headingId = sheet.system === 'arena' ? 'live.games' : 'arbiter.round';
  const byOpponent = sheet.system === 'roundrobin';
  const columns = Array.from({ length: byOpponent ? sheet.players : sheet.round }, (_, index) => index + 1);
  return (
    <>
      <Table label={t('arbiter.cross')} kind="event-cross">
        <thead>
          <tr>
            <th scope="col">#</th>
            <th scope="col" class="event-name">
              {t('arbiter.player')}
            </th>
            <th scope="col">{t('arbiter.points')}</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {byOpponent ? column : t(headingId, { Round: column })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheet.standings.map((row, index) => (
            <tr key={index}>
              <td>{skipped + index + 1}</td>
              <Name row={row} />
              <td class="event-points">{halves(row.points)}</td>
              {columns.map((column) => (
                <td key={column} class={byOpponent && column === index + 1 ? 'event-self' : undefined}>
                  {row.games
                    ?.filter((game) => (byOpponent ? game.opponent : game.round) === column)
                    .map((game, number) => (
                      <Cell
                        key={number}
                        sheet={sheet}
                        game={game}
                        namesOpponent={!byOpponent}
                        skipped={skipped}
                      />
                    ))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <p class="muted">{t(byOpponent ? 'arbiter.key-grid' : 'arbiter.key')}</p>
    </>
  );
}

function Cell({
  sheet,
  game,
  namesOpponent,
  skipped,
}: {
  sheet: Sheet;
  game: Meeting;
  namesOpponent: boolean;
  skipped: number;
}) {
  const { opponent, seat, score } = game;
  const side = sheet.seats[seat - 1]?.charAt(0).toLowerCase() ?? '';
  const against = opponent ? `${opponent}${side}` : t('arbiter.no-opponent');
  return (
    <>
      <span class="event-game" title={opponent ? sheet.standings[opponent - 1 - skipped]?.player : undefined}>
        {namesOpponent && <span class="muted">{against} </span>}
        <b>{score.replace('-', '−')}</b>
      </span>{' '}
    </>
  );
}
