import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import { getGame, getScene, type Board, type Scene, type Step } from '../../api';
import { exampleMove, moveName } from '../../board/names';
import { boardAfter } from '../../board/steps';
import { announce, useAnnouncement } from '../../components/Announcer';
import { MoveField } from '../../components/MoveField';
import { Notice } from '../../components/Notice';
import { BoardPage } from '../../components/Page';
import { useKeys } from '../../components/useKeys';
import { useLoad } from '../../components/useLoad';
import { useSteady } from '../../components/useSteady';
import { useTask } from '../../components/useTask';
import { describeSpec } from '../../setup/options';
import type { ViewProps } from '../../shell/router';
import { useStore } from '../../shell/store';
import { t } from '../../shell/words';
import { openedRecord, startOf, useQuery } from '../address';
import { Pending } from '../Pending';
import { StudyLead } from '../studies/StudyActions';
import { StudyBoard } from '../StudyBoard';
import { storyOf, useScene } from '../useScene';
import { ValueGraph } from '../ValueGraph';
import './engine.css';
import './analysis.css';
import { annotationsOf } from './annotations';
import { DeepenPanel } from './DeepenPanel';
import { EnginePanel, engineSettings, linesToAsk, toggleEngine } from './EnginePanel';
import { MovesPanel } from './MovesPanel';
import { NoteCard } from './NoteCard';
import { NoteEditor, useLabelling } from './NoteEditor';
import { annotatedOf, type Annotated } from './records';
import { GameChooser, Help, Tools } from './Tools';
import { branchesAt, keyOf, respelled, withPath } from './tree';
import { TwinsCard } from './TwinsCard';
import { useEngine } from './useEngine';
import { useTree, type Variations } from './useTree';
import { useTwins } from './useTwins';
import { useValues } from './useValues';

/** The record that an address names: a game of the library by its id, or one of a file that this tab has opened. */
async function loadAnnotated(key: string, signal: AbortSignal): Promise<Annotated | undefined> {
  const record = /^\d+$/.test(key) ? (await getGame(key, signal)).record : openedRecord(key);
  return record && annotatedOf(record);
}

/** The analysis board. Its address holds the game, the start, the variations and the move on the board. */
export function AnalysisView({ query }: ViewProps) {
  const start = useSteady(startOf(query));
  const key = query.get('record');
  const { value, error } = useLoad(
    useCallback(
      async (signal) => {
        // A record that is gone, or is someone else's, still leaves the line in the address.
        const loading = key ? loadAnnotated(key, signal).catch(() => undefined) : undefined;
        return { start, key, origin: await getScene(start, signal), record: await loading };
      },
      [start, key],
    ),
  );
  if (value?.start !== start || value.key !== key) return <Pending error={error} />;
  return (
    <Unsaved key={JSON.stringify([start, key])} origin={value.origin} record={value.record} written={query} />
  );
}

/** The analysis board over a tree that lasts as long as its address. */
export function Unsaved({
  origin,
  record,
  written,
}: {
  origin: Scene;
  record?: Annotated;
  written: URLSearchParams;
}) {
  const [query, change] = useQuery(written);
  return <AnalysisBoard origin={origin} variations={useTree(query, change, record)} query={query} />;
}

export function AnalysisBoard({
  origin,
  variations,
  query,
}: {
  origin: Scene;
  variations: Variations;
  query: URLSearchParams;
}) {
  const { tree, path, line, note, record, study, goTo } = variations;
  const stored = study?.state.value;
  const name = stored?.name ?? record?.name;
  const { place, scene, board, isSettled, error, play, tryMove } = usePlay(origin, variations);
  const twins = useTwins(origin, tree);
  const labelling = useLabelling(board, variations);

  const settings = useStore(engineSettings);
  const search = useEngine(
    settings.on && isSettled && !board.over ? { ...place, lines: linesToAsk(settings[board.style]) } : null,
  );
  const lines = search.analysis?.lines ?? [];
  const [best] = lines;
  const values = useValues(origin, line, { path, best }, settings.on);
  const [pointed, setPointed] = useState<string>();

  useAnnouncement(storyOf(scene));
  // A comment is read out on arrival, and not again as it is typed.
  const comment = useRef('');
  comment.current = note?.comment ?? '';
  useEffect(() => announce(isSettled ? comment.current : ''), [scene, isSettled]);
  useAnnouncement(
    search.analysis?.done && best
      ? t('studio.engine.verdict', { Move: moveName(best.move), Value: best.text })
      : '',
  );
  const choices = isSettled ? branchesAt(tree, path).map(({ move }) => move) : [];
  useKeys({ e: toggleEngine, b: () => best && tryMove(best.move) });

  return (
    <BoardPage
      title={name ?? t('web.nav.analysis')}
      tabTitle={name ?? t('studio.analysis.tab', { Game: origin.title })}
      lead={
        name ? <StudyLead game={origin.game} study={study} /> : describeSpec(origin.game).options.join(' · ')
      }
      actions={
        <>
          {!name && <GameChooser game={origin.game} query={query} />}
          <Help scene={origin} isStudy={study !== undefined} />
        </>
      }
      board={
        <StudyBoard
          board={board}
          onMove={isSettled ? (step) => tryMove(step.move, step) : undefined}
          onIllegal={isSettled ? tryMove : undefined}
          onCell={isSettled ? labelling.onCell : undefined}
          annotations={annotationsOf(board, lines)}
          labels={isSettled ? note?.labels : undefined}
          choices={choices.length > 1 ? choices : undefined}
          stable={search.analysis?.stable}
          line={lines.find(({ move }) => move === pointed)?.pv}
        />
      }
    >
      {error && <Notice tone="error">{error}</Notice>}
      {query.has('record') && !record && <Notice>{t('studio.analysis.no-record')}</Notice>}
      {name && !study && <Notice>{t('studies.board.foreign')}</Notice>}
      {stored?.error && <Notice tone="error">{t('studies.board.trouble', { Reason: stored.error })}</Notice>}
      <EnginePanel
        scene={scene}
        search={search}
        onPoint={setPointed}
        onPlay={([move = '', ...rest]) => (rest.length > 0 ? goTo([...path, move, ...rest]) : tryMove(move))}
      />
      <div class="tree-column" data-notes={name !== undefined || record !== undefined}>
        <MovesPanel
          origin={origin}
          place={place}
          opening={scene.opening_name}
          variations={variations}
          twins={twins}
          onPlay={tryMove}
        />
        {study ? (
          <NoteEditor variations={variations} labelling={labelling} />
        ) : (
          note && <NoteCard note={note} />
        )}
      </div>
      <TwinsCard twins={twins} variations={variations} />
      {settings.on && <DeepenPanel origin={origin} tree={tree} path={path} live={search.analysis} />}
      {settings.on && (
        <ValueGraph
          look={board}
          values={values}
          moves={line}
          ply={path.length}
          onPly={(ply) => goTo(line.slice(0, ply))}
        />
      )}
      <MoveField moment={board.position} example={exampleMove(board)} onMove={play} />
      <Tools scene={scene} variations={variations} query={query} />
    </BoardPage>
  );
}

/** The board at the variations' path. A move on it is drawn at once, and joins the tree when the server has taken it. */
function usePlay(origin: Scene, variations: Variations) {
  const here = keyOf(variations.path);
  const place = { game: origin.game, position: origin.start, moves: variations.path };
  const { scene = origin, isCurrent, error, after } = useScene(place);
  const [guess, setGuess] = useState<{ from: string; board: Board }>();
  const task = useTask(here);
  const latest = useRef(variations);
  latest.current = variations;

  // An address that someone typed may leave out passes, or write moves in another way.
  useEffect(() => {
    if (!isCurrent || keyOf(scene.moves) === here) return undefined;
    const controller = new AbortController();
    const { game, start, moves: shown } = scene;
    const spell = async (moves: string[]) =>
      (await getScene({ game, position: start, moves }, controller.signal)).moves;
    const { record, tree: typed } = latest.current;
    // A record's own moves are written well, and may be very many.
    (record ? Promise.resolve(withPath(record.tree, shown)) : respelled(typed, spell)).then(
      (tree) => !controller.signal.aborted && latest.current.rewrite(tree, shown),
      () => undefined, // The moves stay as they were typed.
    );
    return () => controller.abort();
  }, [scene, isCurrent, here]);

  const play = async (move: string, step?: Step) => {
    if (step) setGuess({ from: here, board: boardAfter(scene.board, step) });
    try {
      const { moves } = await after(move);
      if (keyOf(latest.current.path) === here) latest.current.goTo(moves);
    } finally {
      setGuess(undefined);
    }
  };
  const guessed = guess?.from === here ? guess.board : undefined;
  return {
    place,
    scene,
    board: guessed ?? scene.board,
    isSettled: isCurrent && !guessed,
    error: error ?? task.error,
    play,
    tryMove: (move: string, step?: Step) => task.run(() => play(move, step)),
  };
}
