import { useState } from 'preact/hooks';
import type { Pairing, Sheet } from '../api';
import { Button, IconButton } from '../components/Button';
import { Notice } from '../components/Notice';
import { useTask } from '../components/useTask';
import { t } from '../shell/words';
import { ResultDialog } from './ResultDialog';
import { resultText } from './sentences';
import { PairingsTable } from './tables';
import type { Change } from './useSheet';

interface Props {
  sheet: Sheet;
  change?: Change;
  onFinish: () => void;
}

/** One round's boards, with the way to the earlier rounds and to the next. */
export function Rounds({ sheet, change, onFinish }: Props) {
  const [earlier, setEarlier] = useState<number>();
  const round = Math.min(earlier ?? sheet.round, sheet.round);
  const show = (next: number) => setEarlier(next < sheet.round ? next : undefined);
  const [open, setOpen] = useState<{ round: number; board: Pairing }>();
  const pairings = sheet.pairings[round - 1];

  const resultButton = (board: Pairing) => (
    <Button kind={board.result ? 'quiet' : 'plain'} onClick={() => setOpen({ round, board })}>
      <span class="unseen">{t('arbiter.board-number', { Board: board.board })}: </span>
      {board.result ? resultText(board.result) : <span class="screen-only">{t('arbiter.enter')}</span>}
    </Button>
  );

  return (
    <section class="card stack">
      <div class="page-head">
        <h2>
          {pairings
            ? t('arbiter.round-of', { Round: round, Last: sheet.last_round })
            : t('arbiter.not-begun')}
        </h2>
        <RoundButtons round={round} last={sheet.round} onRound={show} />
      </div>
      {pairings ? (
        <PairingsTable seats={sheet.seats} pairings={pairings} result={change && resultButton} />
      ) : (
        <ol class="event-entrants">
          {sheet.standings.map(({ player }) => (
            <li key={player}>{player}</li>
          ))}
        </ol>
      )}
      {change && round === sheet.round && <NextStep sheet={sheet} change={change} onFinish={onFinish} />}
      {change && open && (
        <ResultDialog {...open} sheet={sheet} change={change} onClose={() => setOpen(undefined)} />
      )}
    </section>
  );
}

export function RoundButtons({
  round,
  last,
  onRound,
}: {
  round: number;
  last: number;
  onRound: (round: number) => void;
}) {
  if (last < 2) return null;
  return (
    <div class="row">
      <IconButton
        icon="previous"
        label={t('arbiter.earlier')}
        disabled={round === 1}
        onClick={() => onRound(round - 1)}
      />
      <IconButton
        icon="next"
        label={t('arbiter.later')}
        disabled={round === last}
        onClick={() => onRound(round + 1)}
      />
    </div>
  );
}

function NextStep({ sheet, change, onFinish }: Required<Props>) {
  const { busy, error, run } = useTask(String(sheet.revision));
  const boards = sheet.pairings.at(-1)?.boards ?? [];
  const missing = boards.filter(({ result }) => !result).length;
  return (
    <div class="stack screen-only">
      {error && <Notice tone="error">{error}</Notice>}
      <div class="row row-end">
        {missing > 0 && <p class="muted">{t('arbiter.missing', { Count: missing })}</p>}
        {sheet.round > 0 && missing === boards.length && (
          <Button icon="undo" disabled={busy} onClick={() => run(() => change({ action: 'unpair' }))}>
            {t('arbiter.unpair')}
          </Button>
        )}
        {sheet.round < sheet.last_round ? (
          <Button
            kind="primary"
            disabled={busy || sheet.in_play}
            onClick={() => run(() => change({ action: 'pair' }))}
          >
            {t('arbiter.pair', { Round: sheet.round + 1 })}
          </Button>
        ) : (
          <Button kind="primary" icon="trophy" disabled={sheet.in_play} onClick={onFinish}>
            {t('arbiter.final')}
          </Button>
        )}
      </div>
    </div>
  );
}
