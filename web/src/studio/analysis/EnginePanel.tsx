import type { Analysis, AnalysisLine, Board, Scene, Style } from '../../api';
import { cellName, moveName } from '../../board/names';
import { PieceIcon } from '../../board/Piece';
import { Switch } from '../../components/fields';
import { site } from '../../shell/site';
import { remembered, useStore } from '../../shell/store';
import { t } from '../../shell/words';
import { formatNumber, formatShare } from '../names';
import { shortValue, toneOf } from './annotations';
import type { Search } from './useEngine';

/** Stands for as many lines as the server gives. */
const allLines = 0;

/** Whether the engine runs, and how many moves it values on each kind of board. */
export const engineSettings = remembered<{ on: boolean } & Record<Style, number>>('engine', {
  on: true,
  marks: allLines,
  discs: allLines,
  stones: 5,
  marbles: 3,
});

export function linesToAsk(chosen: number): number {
  return chosen === allLines ? site.value.limits.lines : chosen;
}

export function toggleEngine(): void {
  engineSettings.change({ on: !engineSettings.value.on });
}

interface Props {
  scene: Scene;
  search: Search;
  onPlay: (moves: string[]) => void;
  /** The pointer or the focus has come to the line of this move, or has left the lines. */
  onPoint: (move: string | undefined) => void;
}

export function EnginePanel({ scene, search: { analysis, error }, onPlay, onPoint }: Props) {
  const { on } = useStore(engineSettings);
  const { board } = scene;
  const best = analysis?.lines[0];
  const searching = on && !board.over && !error && !analysis?.done;
  return (
    <section class="engine card" aria-label={t('studio.engine.label')} data-searching={searching}>
      <div class="engine-head">
        {!board.over && <PieceIcon look={board} piece={board.turn} />}
        <div>
          <h2>{best?.text ?? scene.status}</h2>
          <p class="muted">
            {analysis
              ? effortOf(analysis)
              : !board.over && !error && t(on ? 'studio.engine.starting' : 'studio.engine.off')}
          </p>
        </div>
        <Switch label={t('studio.engine.label')} value={on} onChange={toggleEngine} />
      </div>
      {on && (
        <>
          <div
            class="engine-lines"
            onPointerLeave={() => onPoint(undefined)}
            onFocusOut={() => onPoint(undefined)}
          >
            <p class="field-error" role="alert">
              {error}
            </p>
            <ol aria-label={t('studio.engine.best-lines')}>
              {analysis?.lines.map((line, rank) => (
                <LineButton key={rank} board={board} line={line} onPlay={onPlay} onPoint={onPoint} />
              ))}
            </ol>
          </div>
          <div class="engine-foot muted">
            <LinesField style={board.style} />
            {analysis?.stable && <StableDiscs board={board} cells={analysis.stable} />}
          </div>
        </>
      )}
    </section>
  );
}

function effortOf({ depth, nodes, certainty, lines, remembered: isOld }: Analysis): string {
  const parts = [
    lines[0]?.exact ? t('studio.engine.proved') : t('studio.engine.depth', { Depth: depth }),
    isOld
      ? t('deepen.remembered')
      : t('studio.engine.nodes', { Count: nodes, Nodes: formatNumber(nodes, { notation: 'compact' }) }),
  ];
  if (certainty && certainty < 1) parts.push(t('studio.engine.certainty', { Share: formatShare(certainty) }));
  return parts.join(' · ');
}

/** The keyboard plays a line's first move; a pointer can play as far as any of its moves. */
function LineButton({
  board,
  line,
  onPlay,
  onPoint,
}: Pick<Props, 'onPlay' | 'onPoint'> & { board: Board; line: AnalysisLine }) {
  return (
    <li>
      <button
        type="button"
        aria-label={t('studio.engine.line', { Value: line.text, Moves: line.pv.map(moveName).join(' ') })}
        onPointerEnter={(event) => event.pointerType === 'mouse' && onPoint(line.move)}
        onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && onPoint(line.move)}
        onClick={({ target }) =>
          onPlay(line.pv.slice(0, Number((target instanceof HTMLElement && target.dataset.plies) || 1)))
        }
      >
        <b class={`value badge-${toneOf(line)}`}>{shortValue(board, line)}</b>
        {line.pv.map((move, index) => (
          <span key={index} data-plies={index + 1}>
            {moveName(move)}
          </span>
        ))}
      </button>
    </li>
  );
}

function LinesField({ style }: { style: Style }) {
  const settings = useStore(engineSettings);
  return (
    <select
      aria-label={t('studio.engine.how-many')}
      value={linesToAsk(settings[style])}
      onChange={(event) => engineSettings.change({ [style]: Number(event.currentTarget.value) })}
    >
      {[1, 3, 5, 10, allLines].map((count) => (
        <option key={count} value={linesToAsk(count)}>
          {t(count === allLines ? 'studio.engine.most-lines' : 'studio.engine.lines', {
            Count: linesToAsk(count),
          })}
        </option>
      ))}
    </select>
  );
}

function StableDiscs({ board, cells }: { board: Board; cells: number[] }) {
  return (
    <p>
      <svg class="stable-key" viewBox="-30 -30 60 60" aria-hidden="true">
        <path class="stable" d="M0-24 24 0 0 24-24 0Z" />
      </svg>
      {t('studio.engine.stable', { Count: cells.length })}
      <span class="unseen"> {cells.map((cell) => cellName(board, cell)).join(', ')}</span>
    </p>
  );
}
