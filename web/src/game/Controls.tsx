import { useState } from 'preact/hooks';
import type { Room, Verb } from '../api';
import { Button } from '../components/Button';
import { ConfirmDialog } from '../components/Dialog';
import type { IconName } from '../components/Icon';
import { useKeys } from '../components/useKeys';
import { t } from '../shell/words';
import { ownSeat } from './sentences';
import type { Command } from './useTable';

interface Control {
  verb: Verb;
  icon: IconName;
  labelId: string;
  key?: string;
}

const undo: Control = { verb: 'undo', icon: 'undo', labelId: 'web.game.undo', key: 'u' };
const takeback: Control = { ...undo, labelId: 'web.online.takeback' };
const redo: Control = { verb: 'redo', icon: 'redo', labelId: 'web.game.redo', key: 'y' };
const hint: Control = { verb: 'hint', icon: 'hint', labelId: 'web.game.hint', key: 'h' };
const draw: Control = { verb: 'draw', icon: 'equal', labelId: 'web.game.agree-draw' };
const offerDraw: Control = { ...draw, labelId: 'web.online.offer-draw' };
const abort: Control = { verb: 'abort', icon: 'close', labelId: 'web.online.abort' };
const resign: Control = { verb: 'resign', icon: 'flag', labelId: 'web.game.resign' };
const end: Control = { verb: 'end', icon: 'flag', labelId: 'web.series.end' };
const pause: Control = { verb: 'pause', icon: 'pause', labelId: 'web.game.pause', key: 'p' };
const resume: Control = { verb: 'resume', icon: 'play', labelId: 'web.game.resume', key: 'p' };
const step: Control = { verb: 'step', icon: 'step', labelId: 'web.game.step', key: 's' };

/** The controls that belong to this kind of game. They keep their places, and the server says which work now. */
function controlsOf({ phase, seats, can, online, no_undo }: Room): Control[] {
  if (phase === 'over') return [undo, end].filter(({ verb }) => can.includes(verb));
  if (seats.every((seat) => seat.computer)) return [phase === 'paused' ? resume : pause, step];
  if (!seats.some((seat) => seat.mine)) return [];
  const helps = online ? [takeback] : [undo, redo, hint];
  const draws = seats.some((seat) => seat.computer) ? [] : [online ? offerDraw : draw];
  return [...(no_undo ? [] : helps), ...(online && can.includes('abort') ? [abort] : draws), resign];
}

/** What to ask before a control that ends a game or a series for good. */
function questionOf(room: Room, control: Control) {
  if (control === end) return { title: t('web.series.end'), text: t('web.series.end-text') };
  if (control === draw) return { title: t('web.game.draw-title'), text: t('web.game.draw-text') };
  if (control !== resign) return undefined;
  const title = t('web.game.resign-title');
  if (ownSeat(room)) return { title, text: t('web.game.resign-text') };
  const mine = room.seats.filter((seat) => seat.mine);
  const { name, colour, seat } = mine.find((held) => held.seat === room.actor) ?? mine[0] ?? {};
  const Name = room.stage ? name : t('game.player', { Name: name ?? '', Seat: colour ?? '' });
  return { title, text: t('web.game.resign-for', { Name: Name ?? '' }), details: { seat } };
}

export function Controls({ room, onCommand }: { room: Room; onCommand: Command }) {
  const [asked, setAsked] = useState<Control>();
  // To ask for what is on offer would accept it, which only the offer's own button may do.
  const controls = controlsOf(room).filter(({ verb }) => verb !== room.offer?.action);
  const works = (control: Control) =>
    room.can.includes(control.verb) && !(room.offer && [takeback, offerDraw].includes(control));
  const press = (control: Control) => {
    if (!works(control)) return;
    if (questionOf(room, control)) setAsked(control);
    else onCommand(control.verb);
  };
  useKeys(
    Object.fromEntries(
      controls.flatMap((control) => (control.key ? [[control.key, () => press(control)]] : [])),
    ),
  );

  // A question must not come back in the next game.
  if (asked && !works(asked)) setAsked(undefined);
  const question = asked && questionOf(room, asked);
  if (controls.length === 0) return null;
  return (
    <div class="controls" role="group" aria-label={t('web.game.controls')}>
      {controls.map((control) => (
        <Button
          key={control.key ?? control.verb}
          kind="quiet"
          icon={control.icon}
          aria-keyshortcuts={control.key}
          disabled={!works(control)}
          onClick={() => press(control)}
        >
          {t(control.labelId)}
        </Button>
      ))}
      {question && (
        <ConfirmDialog
          title={question.title}
          action={t(asked.labelId)}
          onConfirm={() => onCommand(asked.verb, question.details)}
          onClose={() => setAsked(undefined)}
        >
          {question.text}
        </ConfirmDialog>
      )}
    </div>
  );
}
