import { useEffect, useState } from 'preact/hooks';
import type { Room } from '../api';
import { BoardView } from '../board/BoardView';
import { Button } from '../components/Button';
import { Dialog } from '../components/Dialog';
import { Switch } from '../components/fields';
import { Stepper } from '../components/MoveList';
import { motionIsReduced } from '../shell/settings';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import './beginners.css';
import { coach, type Asked } from './useCoach';

const millisPerMove = 1100;

/** The coach's switch and its warning, in a casual game of the viewer's. */
export function Coach({ room, asked }: { room: Room; asked?: Asked }) {
  const { on } = useStore(coach);
  if (room.online || room.series || room.phase === 'over' || !room.seats.some((seat) => seat.mine))
    return null;
  return (
    <div class="coach">
      <Switch label={t('coach.switch')} value={on} onChange={(chosen) => coach.set({ on: chosen })} />
      {asked && <WarningDialog {...asked} />}
    </div>
  );
}

/** Plays the losing line by itself, until the player steps through it. */
function WarningDialog({ warning: { text, line }, answer }: Asked) {
  const [{ index, runs }, setShown] = useState({ index: 0, runs: !motionIsReduced() });
  useEffect(() => {
    if (!runs || index === line.length - 1) return undefined;
    const timer = setTimeout(() => setShown({ index: index + 1, runs }), millisPerMove);
    return () => clearTimeout(timer);
  }, [index, runs, line]);
  const step = line[index];
  return (
    <Dialog title={t('coach.title')} onClose={() => answer(false)}>
      <p>{text}</p>
      <div class="coach-line">
        {step && <BoardView board={step.board} />}
        <p class="muted" aria-live={runs ? 'off' : 'polite'}>
          {step?.text}
        </p>
        <Stepper ply={index} plies={line.length - 1} onPly={(ply) => setShown({ index: ply, runs: false })} />
      </div>
      <div class="row row-end">
        <Button onClick={() => answer(true)}>{t('coach.anyway')}</Button>
        <Button kind="primary" autofocus onClick={() => answer(false)}>
          {t('coach.think')}
        </Button>
      </div>
    </Dialog>
  );
}
