import { useEffect } from 'preact/hooks';
import type { Room } from '../api';
import { Coach } from '../beginners/Coach';
import { LevelOffer } from '../beginners/LevelOffer';
import { BoardView, helpOf } from '../board/BoardView';
import { rescueFocus } from '../board/device';
import { exampleMove } from '../board/names';
import { MoveField } from '../components/MoveField';
import { MoveList, Stepper } from '../components/MoveList';
import { Loading, Notice } from '../components/Notice';
import { OpeningName } from '../components/OpeningName';
import { BoardPage } from '../components/Page';
import { describeSpec } from '../setup/options';
import { NotFound } from '../shell/NotFound';
import type { ViewProps } from '../shell/router';
import { t } from '../shell/words';
import { Controls } from './Controls';
import { BoardCall, EventCard } from './EventCard';
import './game.css';
import type { Snapshot } from './pacer';
import { Prompts } from './Prompts';
import { RoomDialogs } from './RoomDialogs';
import { Scoreboard } from './Scoreboard';
import { Seats } from './Seats';
import { headline } from './sentences';
import { Result, Turn } from './Status';
import { Subtitle } from './Subtitle';
import { useRoom, type LiveRoom } from './useRoom';
import { useTable, type Table } from './useTable';
import { WaitingRoom } from './WaitingRoom';

/** A room: a game or a series, local or online, for a player or a spectator. */
export function GameView({ params }: ViewProps) {
  const live = useRoom(params.id ?? '');
  if (live.gone) return <NotFound reason={live.gone} />;
  if (live.snapshot) return <RoomPage live={live} snapshot={live.snapshot} />;
  return <Loading text={live.connection === 'reconnecting' ? t('web.unreachable') : undefined} />;
}

function RoomPage({ live, snapshot }: { live: LiveRoom; snapshot: Snapshot }) {
  const { room } = snapshot;
  const table = useTable(snapshot, live);
  const waiting = room.phase === 'waiting';
  useEffect(rescueFocus, [room.round, room.phase, room.stage, room.offer?.text]);

  const { title } = describeSpec(room.record.game);
  const offers = table.mayMove && {
    onMove: table.playStep,
    onIllegal: table.explain,
    annotations: table.hint?.move ? [{ move: table.hint.move, tone: 'hint' as const }] : undefined,
  };
  return (
    <BoardPage
      title={title}
      tabTitle={t('web.game.tab', { Status: headline(room), Game: title })}
      lead={<Subtitle room={room} connection={live.connection} />}
      actions={<RoomDialogs room={room} />}
      board={<BoardView board={table.board} {...offers} />}
    >
      <BoardCall room={room.id} />
      <Seats snapshot={snapshot} board={table.board} connected={live.connection === 'open'} />
      {table.error && (waiting || room.phase === 'over') && <Notice tone="error">{table.error}</Notice>}
      {waiting ? (
        <WaitingRoom room={room} onCommand={table.command} />
      ) : (
        <Play snapshot={snapshot} table={table} />
      )}
    </BoardPage>
  );
}

/** The column beside the board, once every seat is taken. */
function Play({ snapshot, table }: { snapshot: Snapshot; table: Table }) {
  const { room } = snapshot;
  const { moves, ply, goTo, command } = table;
  const told = {
    title: table.looksBack ? t('web.game.looking-back') : headline(room),
    note: noteOf(room, table),
  };
  return (
    <>
      {room.phase === 'over' && !room.online && <LevelOffer room={room} />}
      {room.phase === 'over' ? (
        <Result room={room} {...told} onAction={command} />
      ) : (
        <Turn {...told} error={table.error} />
      )}
      {room.event && <EventCard snapshot={snapshot} event={room.event} />}
      <Prompts room={room} onCommand={command} />
      <Controls room={room} onCommand={command} />
      <Coach room={room} asked={table.asked} />
      {room.series && <Scoreboard room={room} series={room.series} />}
      <div class="game-moves card">
        <OpeningName name={room.opening_name} />
        <MoveList look={room.board} moves={moves} ply={ply} onPly={goTo} intro={room.rules} />
        <Stepper ply={ply} plies={moves.length} onPly={goTo} />
      </div>
      {room.seats.some((seat) => seat.mine && !seat.computer) && (
        <MoveField moment={table.moment} example={exampleMove(room.board)} onMove={table.playTyped} />
      )}
    </>
  );
}

function noteOf(room: Room, { looksBack, hint, story, mayMove }: Table): string {
  if (room.phase === 'over') return room.status;
  if (looksBack) return headline(room);
  if (hint) return hint.text;
  const { how } = helpOf(room.board);
  const told = story.length === 0 && mayMove && how ? [t(how)] : story;
  return [...told, ...(room.clock_waits ? [t('web.online.clock-waits')] : [])].join(' ');
}
