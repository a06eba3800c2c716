import { useState } from 'preact/hooks';
import type { Room, Verb } from '../api';
import { Button } from '../components/Button';
import { ConfirmDialog } from '../components/Dialog';
import type { IconName } from '../components/Icon';
import { useKeys } from '../components/useKeys';
import { t } from '../shell/words';

export type Command = Verb | 'hint';

interface Control {
  command: Command;
  icon: IconName;
  labelId: string;
  key?: string;
}

const undo: Control = { command: 'undo', icon: 'undo', labelId: 'web.game.undo', key: 'u' };
const redo: Control = { command: 'redo', icon: 'redo', labelId: 'web.game.redo', key: 'y' };
const hint: Control = { command: 'hint', icon: 'hint', labelId: 'web.game.hint', key: 'h' };
const resign: Control = { command: 'resign', icon: 'flag', labelId: 'web.game.resign' };
const pause: Control = { command: 'pause', icon: 'pause', labelId: 'web.game.pause', key: 'p' };
const resume: Control = { command: 'resume', icon: 'play', labelId: 'web.game.resume', key: 'p' };
const step: Control = { command: 'step', icon: 'step', labelId: 'web.game.step', key: 's' };

/** The controls that belong to this kind of game. They keep their places, and the server says which work now. */
function controlsOf(room: Room): Control[] {
  if (room.phase === 'over') return room.can.includes('undo') && !room.online ? [undo] : [];
  if (room.seats.every((seat) => seat.computer)) return [room.phase === 'paused' ? resume : pause, step];
  if (!room.seats.some((seat) => seat.mine)) return [];
  if (room.series) return [resign];
  return room.online ? [{ ...undo, labelId: 'web.online.takeback' }, resign] : [undo, redo, hint, resign];
}

export function Controls({ room, onCommand }: { room: Room; onCommand: (command: Command) => void }) {
  const [resigning, setResigning] = useState(false);
  const controls = controlsOf(room);
  const press = (command: Command) => {
    if (!room.can.includes(command)) return;
    if (command === 'resign') setResigning(true);
    else onCommand(command);
  };
  useKeys(
    Object.fromEntries(controls.flatMap(({ key, command }) => (key ? [[key, () => press(command)]] : []))),
  );

  if (controls.length === 0) return null;
  return (
    <div class="controls" role="group" aria-label={t('web.game.controls')}>
      {controls.map(({ command, icon, labelId, key }) => (
        <Button
          key={key ?? command}
          kind="quiet"
          icon={icon}
          aria-keyshortcuts={key}
          disabled={!room.can.includes(command)}
          onClick={() => press(command)}
        >
          {t(labelId)}
        </Button>
      ))}
      {resigning && room.can.includes('resign') && (
        <ConfirmDialog
          title={t('web.game.resign-title')}
          action={t('web.game.resign')}
          onConfirm={() => onCommand('resign')}
          onClose={() => setResigning(false)}
        >
          {t('web.game.resign-text')}
        </ConfirmDialog>
      )}
    </div>
  );
}
