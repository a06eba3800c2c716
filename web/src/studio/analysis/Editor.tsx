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
import { link } from '../address';
import { GameField, nameIn } from '../GameField';
import { Pending } from '../Pending';
import { writePosition } from './sketch';
import { useSketch } from './useSketch';

export function PositionEditor({ query }: ViewProps) {
  return <Editor written={query} purpose="analysis" />;
}

export function PuzzleEditor({ query }: ViewProps) {
  return <Editor written={query} purpose="puzzle" />;
}

function optionsIn(spec: string): Record<string, string> {
  return Object.fromEntries(
    [...spec.matchAll(/[:,](\w+)=([^,]*)/g)].map(([, name = '', value = '']) => [name, value]),
  );
}

/** Sets up any position of any game. */
function Editor({ written, purpose }: { written: URLSearchParams; purpose: 'analysis' | 'puzzle' }) {
  const { place, scene, board, ready, error, change, changeGame, replace } = useSketch(written);
  const [chosenBrush, setBrush] = useState(1);
  const restart = useTask();
  if (!scene || !board) return <Pending error={error} />;

  const brush = Math.min(chosenBrush, board.letters.length);
  const draw = (cells: number[], turn = board.turn) =>
    change({ game: board.game, position: writePosition(board, cells, turn) });
  const clear = () =>
    replace(
      t('studio.editor.cleared'),
      writePosition(
        board,
        board.cells.map(() => 0),
        board.turn,
      ),
    );
  const paint = (cell: number) => {
    const piece = board.cells[cell] === brush ? 0 : brush;
    draw(board.cells.with(cell, piece));
    announce(t('studio.editor.painted', { Cell: cellName(board, cell), Piece: pieceName(board, piece) }));
  };
  const startAfresh = async () =>
    replace(t('studio.editor.restarted'), (await getScene({ game: place.game })).start);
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
          <Button kind="quiet" icon="trash" onClick={clear}>
            {t('studio.editor.clear')}
          </Button>
          <Button kind="quiet" icon="rematch" onClick={() => restart.run(startAfresh)}>
            {t('studio.editor.start')}
          </Button>
        </div>
      </div>
      <div class="card stack editor-game">
        <GameField value={place.game} onChange={changeGame} />
        {game && game.options.length > 0 && (
          <GameOptions
            options={game.options}
            values={optionsIn(place.game)}
            onChange={(options) => changeGame(specOf(game, options))}
          />
        )}
        <TextField
          label={t('studio.share.position')}
          value={place.position ?? board.position}
          onChange={(position) => change({ position })}
        />
      </div>
      <div class="pinned">
        {problem ? (
          <Notice tone="error">{problem}</Notice>
        ) : (
          ready && board.over && <Notice>{scene.status}</Notice>
        )}
        {purpose === 'puzzle' ? (
          <GoalForm scene={scene} ready={ready} />
        ) : (
          <Departures scene={scene} ready={ready} />
        )}
      </div>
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
              {piece ? <PieceIcon look={board} piece={piece} /> : <Icon name="eraser" />}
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
    <div class="departures">
      <Button kind="primary" icon="search" disabled={!ready} onClick={leaveFor('/analysis')}>
        {t('web.game.analyse')}
      </Button>
      <Button icon="puzzle" disabled={!ready} onClick={leaveFor('/puzzles/editor')}>
        {t('studio.editor.make-puzzle')}
      </Button>
    </div>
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
