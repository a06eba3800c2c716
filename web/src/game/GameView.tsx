import { useState } from 'preact/hooks';
import type { Step } from '../api/board';
import { act, getHint, type Hint, type Room } from '../api/rooms';
import { BoardView } from '../board/BoardView';
import { announce } from '../components/Announcer';
import { IconButton } from '../components/Button';
import { Dialog } from '../components/Dialog';
import { MoveField } from '../components/MoveField';
import { MoveList, Stepper } from '../components/MoveList';
import { Loading, Notice } from '../components/Notice';
import { BoardPage } from '../components/Page';
import { useKeys } from '../components/useKeys';
import { useTask } from '../components/useTask';
import { NotFound } from '../shell/NotFound';
import type { ViewProps } from '../shell/router';
import { t } from '../shell/words';
import { Controls, type Command } from './Controls';
import './game.css';
import { HelpDialog } from './HelpDialog';
import { Invitation, SeatOffer } from './Lobby';
import type { Snapshot } from './pacer';
import { Presence } from './Presence';
import { Scoreboard } from './Scoreboard';
import { Seats } from './Seats';
import { headline } from './sentences';
import { OfferCard, Result, Turn } from './Status';
import { useCommentary } from './useCommentary';
import { usePast } from './usePast';
import { useRoom } from './useRoom';

/** A room: a game or a series, local or online, for a player or a spectator. */
export function GameView({ params }: ViewProps) {
  const live = useRoom(params.id ?? '');
  if (live.gone) return <NotFound reason={live.gone} />;
  return live.snapshot ? <Table {...live} snapshot={live.snapshot} /> : <Loading />;
}

function Table({ snapshot, guessed, connection, play }: ReturnType<typeof useRoom> & { snapshot: Snapshot }) {
  const { room } = snapshot;
  const story = useCommentary(room);
  const { ply, past, goTo } = usePast(room);
  const { error, run } = useTask(`${room.round} ${room.board.position}`);
  const { hint, askHint } = useHint(room);

  const moves = room.record.moves.map((move, index) => ({ move, seat: room.turns[index] ?? 1 }));
  if (guessed) moves.push({ move: guessed.move, seat: room.board.turn });
  const board = past?.board ?? guessed?.board ?? room.board;
  const mayMove = room.can.includes('move') && ply === undefined && !guessed;
  const seated = room.seats.some((seat) => seat.mine && !seat.computer);

  const command = (name: Command) => {
    goTo(moves.length);
    run(() => (name === 'hint' ? askHint() : act(room, name)));
  };
  const playTyped = (move: string) => {
    goTo(moves.length);
    return act(room, 'move', { move });
  };
  const onMove = (step: Step) => run(() => play(room, step));
  // The server knows why a cell cannot be played.
  const onIllegal = (move: string) => run(() => playTyped(move));

  return (
    <BoardPage
      title={room.title}
      tabTitle={t('web.game.tab', { Status: headline(room), Game: room.title })}
      lead={
        (room.online || connection !== 'open') && (
          <Presence connection={connection} spectators={room.spectators} />
        )
      }
      actions={<RoomDialogs room={room} />}
      board={
        <BoardView
          board={board}
          onMove={mayMove ? onMove : undefined}
          onIllegal={mayMove ? onIllegal : undefined}
          annotations={hint && mayMove ? [{ move: hint.move, tone: 'hint' }] : []}
        />
      }
    >
      <Seats snapshot={snapshot} board={board} />
      {room.phase === 'waiting' && (
        <WaitingRoom room={room} onSit={(name) => run(() => act(room, 'sit', { name }))} />
      )}
      {room.phase === 'over' && <Result room={room} onAction={command} />}
      {room.phase === 'playing' || room.phase === 'paused' ? (
        <Turn
          title={ply === undefined ? headline(room) : t('web.game.looking-back')}
          note={ply === undefined ? (hint?.text ?? (story.join(' ') || openingNote(room))) : headline(room)}
          error={error}
        />
      ) : (
        error && <Notice tone="error">{error}</Notice>
      )}
      {room.offer && <OfferCard room={room} offer={room.offer} onAction={command} />}
      {room.phase !== 'waiting' && <Controls room={room} onCommand={command} />}
      {room.series && <Scoreboard room={room} series={room.series} />}
      {room.phase !== 'waiting' && (
        <div class="game-moves card">
          <MoveList intro={room.rules} look={board} moves={moves} ply={ply ?? moves.length} onPly={goTo} />
          <Stepper ply={ply ?? moves.length} plies={moves.length} onPly={goTo} />
        </div>
      )}
      {seated && room.phase !== 'waiting' && <MoveField example={exampleMove(room)} onMove={playTyped} />}
    </BoardPage>
  );
}

/** A hint holds only for the position in which it was asked for. */
function useHint(room: Room) {
  const [given, setGiven] = useState<{ position: string; hint: Hint }>();
  const { position } = room.board;
  const askHint = async () => {
    const hint = await getHint(room);
    setGiven({ position, hint });
    announce(hint.text);
  };
  return { hint: given?.position === position ? given.hint : undefined, askHint };
}

function exampleMove({ board: { legal } }: Room): string | undefined {
  return legal[Math.floor(legal.length / 2)]?.move;
}

/** The cube is the one board on which it is not plain how to move. */
function openingNote(room: Room): string {
  return room.board.style === 'marbles' && room.can.includes('move') ? t('web.cube.how') : '';
}

function WaitingRoom({ room, onSit }: { room: Room; onSit: (name: string) => void }) {
  const invited = room.can.includes('sit') && !room.seats.some((seat) => seat.mine);
  return (
    <div class="lobby card stack">
      <h2>{invited ? t('web.online.invited') : headline(room)}</h2>
      {invited ? <SeatOffer onSit={onSit} /> : <Invitation room={room} />}
    </div>
  );
}

function RoomDialogs({ room }: { room: Room }) {
  const [open, setOpen] = useState<'help' | 'link'>();
  const close = () => setOpen(undefined);
  useKeys({ '?': () => setOpen('help') });
  return (
    <>
      {room.online && (
        <IconButton icon="link" label={t('web.online.share')} onClick={() => setOpen('link')} />
      )}
      <IconButton icon="rules" label={t('web.game.rules')} onClick={() => setOpen('help')} />
      {open === 'help' && <HelpDialog room={room} onClose={close} />}
      {open === 'link' && (
        <Dialog title={t('web.online.share')} onClose={close}>
          <Invitation room={room} />
        </Dialog>
      )}
    </>
  );
}
