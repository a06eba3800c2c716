import { useState } from 'preact/hooks';
import type { Pairing, Sheet } from '../api';
import { announce } from '../components/Announcer';
import { Button } from '../components/Button';
import { Dialog } from '../components/Dialog';
import { NumberField } from '../components/fields';
import { Notice } from '../components/Notice';
import { useTask } from '../components/useTask';
import { t } from '../shell/words';
import type { Change } from './useSheet';

interface Props {
  sheet: Sheet;
  round: number;
  board: Pairing;
  change: Change;
  onClose: () => void;
}

export function ResultDialog({ sheet, round, board, change, onClose }: Props) {
  const { busy, error, run } = useTask();
  const [first = '', second = ''] = board.players;
  const enter = (result: string) =>
    run(async () => {
      await change({ action: 'result', round, board: board.board, players: board.players, result });
      announce(t('arbiter.saved'));
      onClose();
    });
  const button = (result: string, label: string) => (
    <Button aria-pressed={result === board.result} disabled={busy} onClick={() => enter(result)}>
      {label}
    </Button>
  );
  return (
    <Dialog title={t('arbiter.round-board', { Round: round, Board: board.board })} onClose={onClose}>
      {sheet.discs && <Discs board={board} onEnter={enter} />}
      <div class="event-results">
        {button('1-0', t('arbiter.wins', { Name: first }))}
        {button('draw', t('arbiter.draw'))}
        {button('0-1', t('arbiter.wins', { Name: second }))}
      </div>
      <h3 class="eyebrow">{t('arbiter.forfeit')}</h3>
      <div class="event-results">
        {button('-+', t('arbiter.absent', { Name: first }))}
        {button('--', t('arbiter.both-absent'))}
        {button('+-', t('arbiter.absent', { Name: second }))}
      </div>
      {board.result && round === sheet.round && (
        <Button kind="quiet" icon="trash" disabled={busy} onClick={() => enter('none')}>
          {t('arbiter.clear')}
        </Button>
      )}
      {round < sheet.round && <p class="muted">{t('arbiter.pairings-stay')}</p>}
      {error && <Notice tone="error">{error}</Notice>}
    </Dialog>
  );
}

function Discs({ board, onEnter }: { board: Pairing; onEnter: (result: string) => void }) {
  const counted = /^(?!1-0$|0-1$)(\d+)-(\d+)$/.exec(board.result ?? '');
  const [discs, setDiscs] = useState(counted?.slice(1) ?? ['', '']);
  const submit = (event: Event) => {
    event.preventDefault();
    onEnter(discs.join('-'));
  };
  return (
    <form class="event-discs" onSubmit={submit}>
      {board.players.map((name, seat) => (
        <NumberField
          key={seat}
          label={t('arbiter.discs', { Name: name })}
          min={0}
          value={discs[seat] ?? ''}
          onChange={(count) => setDiscs(discs.with(seat, count))}
        />
      ))}
      <Button type="submit" kind="primary">
        {t('arbiter.save')}
      </Button>
    </form>
  );
}
