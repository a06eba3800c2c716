import { useCallback, useState } from 'preact/hooks';
import { getPuzzle, getScene, listGoals, type Board, type Scene } from '../../api';
import { BoardView } from '../../board/BoardView';
import { cellName, pieceName } from '../../board/names';
import { PieceIcon } from '../../board/Piece';
import { announce } from '../../components/Announcer';
import { Button } from '../../components/Button';
import { Choice, SelectField, TextField } from '../../components/fields';
import { Icon } from '../../components/Icon';
import { Notice } from '../../components/Notice';
import { BoardPage } from '../../components/Page';
import { useLoad } from '../../components/useLoad';
import { useTask } from '../../components/useTask';
import { specOf } from '../../setup/draft';
import { GameOptions } from '../../setup/GameOptions';
import { navigate, type ViewProps } from '../../shell/router';
import { site } from '../../shell/site';
import { t } from '../../shell/words';
import { link, startOf, useQuery } from '../address';
import { GameField, nameIn } from '../GameField';
import { Pending } from '../Pending';
import { useScene } from '../useScene';

export function PositionEditor({ query }: ViewProps) {
  return <Editor written={query} purpose="analysis" />;
}

export function PuzzleEditor({ query }: ViewProps) {
  return <Editor written={query} purpose="puzzle" />;
}

function writePosition({ letters }: Board, cells: number[], turn: number): string {
  return `${cells.map((piece) => letters[piece - 1] ?? '-').join('')} ${letters.charAt(turn - 1)}`;
}

function optionsIn(spec: string): Record<string, string> {
  return Object.fromEntries(
    [...spec.matchAll(/[:,](\w+)=([^,]*)/g)].map(([, name = '', value = '']) => [name, value]),
  );
}

/** Sets up any position of any game. The server judges it: what is drawn meanwhile is only the pieces. */
function Editor({ written, purpose }: { written: URLSearchParams; purpose: 'analysis' | 'puzzle' }) {
  const [query, change] = useQuery(written);
  const place = startOf(query);
  const { scene, isCurrent, error } = useScene(place);
  const [sketch, setSketch] = useState<{ position: string; board: Board }>();
  const [chosenBrush, setBrush] = useState(1);
  const restart = useTask();
  if (!scene) return <Pending error={error} />;

  const sketched = sketch && sketch.position === place.position ? sketch.board : undefined;
  const board = isCurrent ? scene.board : (sketched ?? scene.board);
  const brush = Math.min(chosenBrush, board.letters.length);
  const draw = (cells: number[], turn = board.turn) => {
    const position = writePosition(board, cells, turn);
    setSketch({ position, board: { ...board, position, cells, turn, line: [], forbidden: [] } });
    change({ game: scene.game, position });
  };
  const paint = (cell: number) => {
    const piece = board.cells[cell] === brush ? 0 : brush;
    draw(board.cells.with(cell, piece));
    announce(t('studio.editor.painted', { Cell: cellName(board, cell), Piece: pieceName(board, piece) }));
  };
  const startAfresh = async () => change({ position: (await getScene({ game: place.game })).start });
  const game = site.value.games.find(({ name }) => name === nameIn(place.game));
  const problem = error ?? restart.error;

  return (
    <BoardPage
      title={t(purpose === 'puzzle' ? 'studio.editor.puzzle-title' : 'studio.editor.title')}
      lead={t('studio.editor.lead')}
      board={<BoardView board={board} onCell={paint} />}
    >
      <div class="card stack">
        <Palette board={board} brush={brush} onBrush={setBrush} />
        <Choice
          label={t('studio.editor.turn')}
          value={board.turn}
          options={scene.colours.map((label, index) => ({ value: index + 1, label }))}
          onChange={(turn) => draw(board.cells, turn)}
        />
        <div class="controls">
          <Button kind="quiet" icon="trash" onClick={() => draw(board.cells.map(() => 0))}>
            {t('studio.editor.clear')}
          </Button>
          <Button kind="quiet" icon="rematch" onClick={() => restart.run(startAfresh)}>
            {t('studio.editor.start')}
          </Button>
        </div>
      </div>
      <div class="card stack editor-game">
        <GameField value={place.game} onChange={(name) => change({ game: name, position: undefined })} />
        {game && game.options.length > 0 && (
          <GameOptions
            options={game.options}
            values={optionsIn(place.game)}
            onChange={(options) => change({ game: specOf(game, options), position: undefined })}
          />
        )}
        <TextField
          label={t('studio.share.position')}
          value={sketched ? board.position : (place.position ?? board.position)}
          onChange={(position) => change({ position })}
        />
      </div>
      {problem ? <Notice tone="error">{problem}</Notice> : board.over && <Notice>{scene.status}</Notice>}
      {purpose === 'puzzle' ? (
        <GoalForm scene={scene} ready={isCurrent} />
      ) : (
        <Departures scene={scene} ready={isCurrent} />
      )}
    </BoardPage>
  );
}

function Palette({
  board,
  brush,
  onBrush,
}: {
  board: Board;
  brush: number;
  onBrush: (piece: number) => void;
}) {
  const pieces = [...Array.from(board.letters, (_, index) => index + 1), 0];
  return (
    <fieldset class="field-group">
      <legend>{t('studio.editor.brush')}</legend>
      <div class="choice palette">
        {pieces.map((piece) => (
          <label key={piece}>
            <input type="radio" name="brush" checked={piece === brush} onChange={() => onBrush(piece)} />
            <span>
              {piece ? <PieceIcon look={board} piece={piece} /> : <Icon name="close" />}
              {piece ? pieceName(board, piece) : t('studio.editor.erase')}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface DepartureProps {
  scene: Scene;
  /** The scene is that of the position on the board. */
  ready: boolean;
}

function Departures({ scene: { game, start }, ready }: DepartureProps) {
  const leaveFor = (path: string) => () => navigate(link(path, { game, position: start }));
  return (
    <>
      <Button kind="primary" icon="search" disabled={!ready} onClick={leaveFor('/analysis')}>
        {t('web.game.analyse')}
      </Button>
      <Button icon="puzzle" disabled={!ready} onClick={leaveFor('/puzzles/editor')}>
        {t('studio.editor.make-puzzle')}
      </Button>
    </>
  );
}

function GoalForm({ scene: { game, start }, ready }: DepartureProps) {
  const { value: goals } = useLoad(useCallback((signal) => listGoals(game, signal), [game]));
  const [chosen, setChosen] = useState('');
  const { goal } = goals?.find((one) => one.goal === chosen) ?? goals?.[0] ?? { goal: '' };
  const { busy, error, run } = useTask(`${game} ${start} ${goal}`);
  if (goals?.length === 0) return <Notice>{t('studio.editor.no-goals')}</Notice>;

  // The proof comes first, so that a refusal is read where the position can be mended.
  const pose = async () => {
    await getPuzzle({ game, position: start, goal });
    navigate(link('/puzzles/own', { game, position: start, goal }));
  };
  const options = goals?.map((one) => ({ value: one.goal, label: one.goal_name })) ?? [];
  return (
    <>
      <div class="goal-form">
        <SelectField label={t('studio.puzzles.goal')} value={goal} options={options} onChange={setChosen} />
        <Button kind="primary" icon="puzzle" disabled={!ready || !goal || busy} onClick={() => run(pose)}>
          {t(busy ? 'studio.editor.proving' : 'studio.editor.solve')}
        </Button>
      </div>
      {error && <Notice tone="error">{error}</Notice>}
    </>
  );
}
