import { useCallback, useState } from 'preact/hooks';
import { deleteGame, getGame, getScene, resumeGame, type Game, type Scene } from '../../api';
import { BoardView } from '../../board/BoardView';
import { PieceIcon } from '../../board/Piece';
import { BotMark } from '../../club/MemberLink';
import { announce, useAnnouncement } from '../../components/Announcer';
import { Button, IconButton, LinkButton } from '../../components/Button';
import { ConfirmDialog, Dialog } from '../../components/Dialog';
import { Icon } from '../../components/Icon';
import { MoveList, Stepper } from '../../components/MoveList';
import { Notice } from '../../components/Notice';
import { OpeningName } from '../../components/OpeningName';
import { BoardPage } from '../../components/Page';
import { Prose } from '../../components/Prose';
import { useLoad } from '../../components/useLoad';
import { useTask } from '../../components/useTask';
import { navigate, type ViewProps } from '../../shell/router';
import { t } from '../../shell/words';
import { analysisOf, countIn, link, useQuery } from '../address';
import { Exports } from '../files/Downloads';
import { dayOf, playerNames, specName } from '../names';
import { Pending } from '../Pending';
import { storyOf, useScene } from '../useScene';
import { pairing } from './GameCard';

/** A game of the library, and the scene at its end. */
export async function loadStored(id: string, signal: AbortSignal): Promise<{ game: Game; end: Scene }> {
  const game = await getGame(id, signal);
  const { start, moves } = game.record;
  return { game, end: await getScene({ game: game.record.game, position: start, moves }, signal) };
}

/** One game of the library, to step through. Its address keeps the search that led to it. */
export function StoredGameView({ params: { id = '' }, query }: ViewProps) {
  const { value, error } = useLoad(useCallback((signal) => loadStored(id, signal), [id]));
  return value ? <Replay id={Number(id)} {...value} written={query} /> : <Pending error={error} />;
}

function Replay({
  id,
  game,
  end,
  written,
}: {
  id: number;
  game: Game;
  end: Scene;
  written: URLSearchParams;
}) {
  const [query, change] = useQuery(written);
  const { record } = game;
  const plies = record.moves.length;
  const ply = countIn(query, 'ply', plies) ?? plies;
  const goTo = (target: number) => change({ ply: target < plies ? target : undefined });
  const { scene = end, error } = useScene({
    game: end.game,
    position: end.start,
    moves: end.moves.slice(0, ply),
  });
  useAnnouncement(ply === plies ? [...end.story, game.status].join(' ') : storyOf(scene));

  const task = useTask();
  const resume = async () => navigate(`/game/${(await resumeGame(id)).id}`);
  const remove = async () => {
    await deleteGame(id);
    navigate(link('/library', { ply: undefined }, query), { replace: true });
    announce(t('studio.library.deleted', { Count: 1 }));
  };
  const problem = error ?? task.error;

  return (
    <BoardPage
      title={specName(record.game)}
      tabTitle={pairing(playerNames(game.board, game.names))}
      lead={[dayOf(record), record.event].filter(Boolean).join(' · ')}
      actions={<Keeping id={id} game={game} ply={ply} onDelete={() => task.run(remove)} />}
      board={<BoardView board={scene.board} />}
    >
      <Players game={game} scene={scene} />
      <div class="result card stack">
        <p>
          <Prose text={game.status} />
        </p>
        {!record.over && !game.foreign && (
          <Button kind="primary" icon="play" disabled={task.busy} onClick={() => task.run(resume)}>
            {t('studio.library.continue')}
          </Button>
        )}
        <div class="result-links">
          <LinkButton kind={record.over ? 'primary' : 'plain'} icon="chart" href={`/review/${id}`}>
            {t('web.game.review')}
          </LinkButton>
          <LinkButton icon="search" href={analysisOf(game, query.has('ply') ? ply : undefined)}>
            {t('web.game.analyse')}
          </LinkButton>
        </div>
      </div>
      {problem && <Notice tone="error">{problem}</Notice>}
      <div class="game-moves card">
        <OpeningName name={scene.opening_name} />
        <MoveList
          look={end.board}
          moves={end.moves.map((move, index) => ({ move, seat: end.turns[index] ?? 1 }))}
          ply={ply}
          onPly={goTo}
        />
        <Stepper ply={ply} plies={plies} onPly={goTo} />
      </div>
    </BoardPage>
  );
}

function Players({ game: { record }, scene: { board, colours } }: { game: Game; scene: Scene }) {
  return (
    <ul class="seats" aria-label={t('web.setup.players')}>
      {record.players.map(({ name, spec }, index) => (
        <li key={index}>
          <PieceIcon look={board} piece={index + 1} />
          <span class="seat-who">
            <b>{name ? <a href={link('/library', { player: name })}>{name}</a> : colours[index]}</b>
            {name && (
              <span class="muted">
                {colours[index]} {spec === 'bot' && <BotMark />}
              </span>
            )}
          </span>
          {record.winner === index + 1 && <Icon name="trophy" />}
          {board.counts.length > 0 && <span class="seat-count">{board.counts[index]}</span>}
        </li>
      ))}
    </ul>
  );
}

function Keeping({
  id,
  game: { visited, foreign },
  ply,
  onDelete,
}: {
  id: number;
  game: Game;
  ply: number;
  onDelete: () => void;
}) {
  const [open, setOpen] = useState<'export' | 'delete'>();
  const close = () => setOpen(undefined);
  return (
    <>
      <IconButton icon="download" label={t('studio.export.action')} onClick={() => setOpen('export')} />
      {!foreign && (
        <IconButton icon="trash" label={t('studio.library.delete')} onClick={() => setOpen('delete')} />
      )}
      {open === 'export' && (
        <Dialog title={t('studio.export.title', { Count: 1 })} onClose={close}>
          <Exports games={{ ids: String(id) }} ply={ply} />
        </Dialog>
      )}
      {open === 'delete' && (
        <ConfirmDialog
          title={t('studio.library.delete-title')}
          action={t('studio.library.delete')}
          onConfirm={onDelete}
          onClose={close}
        >
          {visited && <b>{t('studio.library.delete-visited')} </b>}
          {t('studio.library.delete-text')}
        </ConfirmDialog>
      )}
    </>
  );
}
