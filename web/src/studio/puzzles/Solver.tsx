import { useCallback } from 'preact/hooks';
import { getPuzzle, type Attempt, type Puzzle } from '../../api';
import { getPuzzleTree } from '../../api/studies';
import { exampleMove } from '../../board/names';
import { PieceIcon } from '../../board/Piece';
import type { Annotation } from '../../board/props';
import { useAnnouncement } from '../../components/Announcer';
import { Button, LinkButton } from '../../components/Button';
import { Icon } from '../../components/Icon';
import { MoveField } from '../../components/MoveField';
import { MoveList, Stepper } from '../../components/MoveList';
import { Notice } from '../../components/Notice';
import { BoardPage } from '../../components/Page';
import { useKeys } from '../../components/useKeys';
import { useLoad } from '../../components/useLoad';
import { useSteady } from '../../components/useSteady';
import { useTask } from '../../components/useTask';
import { navigate } from '../../shell/router';
import { t } from '../../shell/words';
import { analysisOf } from '../address';
import { Pending } from '../Pending';
import { StudyBoard } from '../StudyBoard';
import { Stars } from './Stars';
import { useAttempt, type Outcome, type Solving } from './useAttempt';

interface Props {
  name: Attempt;
  title: string;
  /** A sentence on where the puzzle comes from. */
  preface?: string;
  back: { href: string; label: string };
  /** The address of the puzzle that follows, if one does. */
  nextOf?: (puzzle: Puzzle) => string | undefined;
}

/** Any puzzle, to be solved against the computer's defence. */
export function Solver(props: Props) {
  const name = useSteady(props.name);
  const { value: puzzle, error } = useLoad(useCallback((signal) => getPuzzle(name, signal), [name]));
  return puzzle ? <Sitting {...props} puzzle={puzzle} /> : <Pending error={error} />;
}

function Sitting({ name, title, preface, back, nextOf, puzzle }: Props & { puzzle: Puzzle }) {
  const solving = useAttempt(name, puzzle);
  const { board, frames, ply, outcome, mayMove, isOver } = solving;
  const { busy, error, run } = useTask(`${outcome} ${ply}`);
  const { lesson } = puzzle;
  const next = nextOf?.(puzzle);
  const moves = frames.map(({ move }) => move);
  // The solver's own line, in the address, joins the tree of the answers.
  const analyse = async () => navigate(analysisOf(await getPuzzleTree(name), 0, moves));

  const commands = {
    h: () => solving.mayHint && !busy && run(solving.hint),
    s: () => !isOver && !busy && run(solving.reveal),
    r: () => !busy && (outcome === 'wrong' ? solving.retry() : solving.restart()),
    n: () => next && navigate(next),
  };
  useKeys(commands);
  // After a wrong answer, a touch of the board puts it back. Otherwise the server tells why a cell cannot be played.
  const onIllegal = (cell: string) =>
    mayMove ? run(() => solving.answer(cell)) : outcome === 'wrong' && solving.retry();

  return (
    <BoardPage
      title={lesson?.title ?? title}
      lead={
        <span class="puzzle-lead">
          {puzzle.title}
          {lesson ? (
            ` · ${t('studio.lessons.numbered', { Number: lesson.number, Total: lesson.total })}`
          ) : (
            <Stars stars={puzzle.stars} />
          )}
          {puzzle.solved && !lesson && <span class="remark-good">{t('studio.puzzles.solved-before')}</span>}
        </span>
      }
      actions={
        <LinkButton kind="quiet" icon="previous" href={back.href}>
          {back.label}
        </LinkButton>
      }
      board={
        <StudyBoard
          board={board}
          onMove={mayMove ? (step) => run(() => solving.answer(step.move, step)) : undefined}
          onIllegal={onIllegal}
          annotations={annotationsOf(solving)}
          region={mayMove ? solving.hints.at(-1)?.cells : undefined}
        />
      }
    >
      <Standing puzzle={puzzle} solving={solving} preface={preface ?? puzzle.source?.preface} next={next} />
      {error && <Notice tone="error">{error}</Notice>}
      <div class="controls" role="group" aria-label={t('studio.puzzles.controls')}>
        <Button
          kind="quiet"
          icon="hint"
          aria-keyshortcuts="h"
          disabled={!solving.mayHint}
          onClick={commands.h}
        >
          {t('web.game.hint')}
        </Button>
        <Button kind="quiet" icon="eye" aria-keyshortcuts="s" disabled={isOver} onClick={commands.s}>
          {t('studio.puzzles.solution')}
        </Button>
        <Button kind="quiet" icon="rematch" disabled={busy || frames.length === 0} onClick={solving.restart}>
          {t('studio.puzzles.restart')}
        </Button>
        {isOver ? (
          <Button kind="quiet" icon="search" disabled={busy} onClick={() => run(analyse)}>
            {t('web.game.analyse')}
          </Button>
        ) : (
          <Button kind="quiet" icon="step" aria-keyshortcuts="n" disabled={!next} onClick={commands.n}>
            {t('studio.puzzles.skip')}
          </Button>
        )}
      </div>
      <div class="game-moves card">
        <MoveList
          look={board}
          moves={solving.playing ? frames.slice(0, ply) : frames}
          ply={ply}
          onPly={solving.goTo}
        />
        <Stepper ply={ply} plies={frames.length} onPly={solving.goTo} />
      </div>
      <MoveField
        moment={board.position}
        example={exampleMove(board)}
        onMove={(move) =>
          isOver ? Promise.reject(new Error(t('studio.puzzles.over'))) : solving.answer(move)
        }
      />
    </BoardPage>
  );
}

function annotationsOf({ board, frames, ply, answered, outcome, hints, mayMove }: Solving): Annotation[] {
  const hint = mayMove ? hints.at(-1) : undefined;
  if (hint?.move) return [{ move: hint.move, tone: 'hint' }];
  if (hint && board.layers > 1)
    return board.legal
      .filter(({ cell }) => hint.cells.includes(cell))
      .map(({ move }) => ({ move, tone: 'best' }));
  const move = ply === answered && board === frames[ply - 1]?.board ? board.last?.move : undefined;
  return move ? [{ move, tone: outcome === 'wrong' ? 'wrong' : 'right' }] : [];
}

const headingIds: Record<Outcome, string> = {
  posed: 'web.game.your-move',
  right: 'studio.puzzles.right',
  wrong: 'studio.puzzles.wrong',
  solved: 'studio.puzzles.solved',
  shown: 'studio.puzzles.shown',
};

const lessonHeadingIds = { ...headingIds, wrong: 'studio.lessons.wrong', solved: 'studio.lessons.right' };

/** The task, the verdict on the last answer, and the way on. */
function Standing({
  puzzle,
  solving,
  preface,
  next,
}: {
  puzzle: Puzzle;
  solving: Solving;
  preface?: string;
  next?: string;
}) {
  const { outcome, task, text, hints, isOver } = solving;
  const { lesson, source } = puzzle;
  const heading = t((lesson ? lessonHeadingIds : headingIds)[outcome]);
  const about = outcome === 'posed' ? lesson?.about : undefined;
  const sentence = outcome === 'posed' || outcome === 'right' ? task : text;
  useAnnouncement([heading, about, sentence].filter(Boolean).join(' '));
  const retry = () => {
    solving.retry();
    // The button is about to go, and the board is where the keyboard is needed.
    document.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus({ preventScroll: true });
  };
  return (
    <section class="card stack standing" data-outcome={outcome}>
      <div class="standing-head">
        {outcome === 'posed' ? (
          <PieceIcon look={puzzle.board} piece={puzzle.board.turn} />
        ) : (
          <Icon name={outcome === 'wrong' ? 'close' : outcome === 'shown' ? 'eye' : 'check'} />
        )}
        <div>
          {/* On a phone, a lesson's sentences need the heading's room. */}
          {about ? <p>{about}</p> : <h2>{heading}</h2>}
          <p>{about ? <strong>{sentence}</strong> : sentence}</p>
          {preface && solving.frames.length === 0 && <p class="muted">{preface}</p>}
        </div>
      </div>
      {hints.length > 0 && outcome === 'posed' && (
        <ol class="hints" aria-label={t('studio.puzzles.hints')}>
          {hints.map((hint, index) => (
            <li key={index}>{hint.text}</li>
          ))}
        </ol>
      )}
      {outcome === 'wrong' && (
        <Button kind="primary" icon="undo" aria-keyshortcuts="r" onClick={retry}>
          {t('studio.puzzles.retry')}
        </Button>
      )}
      {isOver && next && (
        <LinkButton kind="primary" icon="arrow" href={next}>
          {t(lesson ? 'studio.lessons.next' : 'studio.puzzles.next')}
        </LinkButton>
      )}
      {isOver && source && (
        <LinkButton kind="quiet" icon="chart" href={`/review/${source.library_id}?ply=${source.number}`}>
          {t('training.mistakes.source')}
        </LinkButton>
      )}
      {isOver && !next && lesson && (
        <LinkButton kind="primary" icon="play" href="/">
          {t('studio.lessons.play')}
        </LinkButton>
      )}
    </section>
  );
}
