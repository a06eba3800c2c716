import type { Board, ReportedMistake, Report, Scene } from '../../api';
import { countMoves } from '../../board/names';
import { BoardView } from '../../board/BoardView';
import type { Annotation } from '../../board/props';
import { useAnnouncement } from '../../components/Announcer';
import { Button, LinkButton } from '../../components/Button';
import { MoveList, Stepper, type ListedMove } from '../../components/MoveList';
import { Notice } from '../../components/Notice';
import { BoardPage } from '../../components/Page';
import { useKeys } from '../../components/useKeys';
import { address } from '../../shell/router';
import { t } from '../../shell/words';
import { analysisLink, countIn, link, useQuery, type Heading } from '../address';
import { pairing } from '../library/GameCard';
import { playerNames, specName } from '../names';
import { SaveReview } from '../studies/SaveReview';
import { OwnSide } from '../training/OwnSide';
import { storyOf, useScene } from '../useScene';
import { ValueGraph } from '../ValueGraph';
import { Moment, type Detour } from './Moment';
import { Summaries } from './Summaries';
import type { Reviewing } from './useReview';
import { verdicts } from './verdicts';

interface Props {
  /** The scene after the game's last move. */
  end: Scene;
  heading: Heading;
  /** That of a game of the library. */
  id?: string;
  review: Reviewing & { again: () => void };
  written: URLSearchParams;
}

/** A game with its review. It opens at the turning point, and can be stepped through while the review runs. */
export function Walk({ end, heading, id, review, written }: Props) {
  const [query, change] = useQuery(written);
  const { report } = review;
  const names = playerNames(end.board, heading.names);
  const plies = end.moves.length;
  const ply = countIn(query, 'ply', plies) ?? report?.turning_point ?? report?.mistakes[0]?.number ?? plies;
  const mistake = report?.mistakes.find(({ number }) => number === ply);
  const detour = mistake && detourIn(query, mistake);
  const goTo = (target: number) => change({ ply: target, line: undefined, refutation: undefined });
  const goAside = ({ kind, depth }: Detour) =>
    change({ ply, line: undefined, refutation: undefined, [kind]: depth || undefined });
  useKeys({ Escape: () => goTo(ply) });

  const start = { game: end.game, position: end.start };
  const before = end.moves.slice(0, Math.max(ply - 1, 0));
  const sideline = detour && mistake[detour.kind];
  const moves = sideline ? [...before, ...sideline.slice(0, detour.depth)] : end.moves.slice(0, ply);
  const { scene = end, isCurrent, error } = useScene({ ...start, moves });
  const prior = useScene({ ...start, moves: mistake ? before : [] });
  const marked =
    mistake && !detour && isCurrent && prior.isCurrent
      ? markMistake(scene.board, prior.scene, mistake)
      : { board: scene.board };

  // The last position does not show a resignation or a loss on time.
  const ending = scene.moves.length === plies && !detour ? review.status : undefined;
  const story = storyOf({ ...scene, status: ending ?? scene.status });
  useAnnouncement(report?.conclusion.join(' '));
  useAnnouncement(mistake && !detour ? `${mistake.heading} ${mistake.text}` : story);
  const problem = review.error ?? error;

  return (
    <BoardPage
      title={t('web.game.review')}
      lead={`${pairing(names)} · ${specName(end.game)}`}
      actions={
        <LinkButton
          kind="quiet"
          icon="search"
          href={analysisLink(
            { ...end, moves: sideline ? [...before, ...sideline] : end.moves },
            moves.length,
            sideline ? { ...heading, result: undefined } : heading,
          )}
        >
          {t('web.game.analyse')}
        </LinkButton>
      }
      board={<BoardView {...marked} />}
    >
      {problem && <Notice tone="error">{problem}</Notice>}
      {review.error && (
        <Button icon="rematch" onClick={review.again}>
          {t('studio.puzzles.retry')}
        </Button>
      )}
      {!report && !review.error && (
        <Progress done={review.progress?.done ?? 0} total={countMoves(end.moves)} />
      )}
      {report && (
        <>
          <ValueGraph
            look={end.board}
            values={report.values}
            moves={end.moves}
            ply={ply}
            faults={report.mistakes.map(({ number }) => number)}
            onPly={goTo}
          />
          <Moment
            report={report}
            ply={ply}
            story={story}
            ending={ending}
            detour={detour}
            onPly={goTo}
            onDetour={goAside}
          />
        </>
      )}
      <div class="game-moves card review-moves">
        <MoveList look={end.board} moves={listed(end, report)} ply={ply} onPly={goTo} />
        {sideline ? (
          <Stepper
            ply={detour.depth}
            plies={sideline.length}
            onPly={(depth) => goAside({ ...detour, depth })}
          />
        ) : (
          <Stepper ply={ply} plies={plies} onPly={goTo} />
        )}
      </div>
      {report && (
        <Summaries
          look={end.board}
          names={names}
          report={report}
          puzzles={review.puzzles}
          puzzleLink={(puzzle) => link(address.value.pathname, { puzzle }, query)}
          onPly={goTo}
        />
      )}
      {review.annotated && <SaveReview annotated={review.annotated} heading={heading} path={moves} />}
      {report && id && <OwnSide id={id} game={end.game} names={names} />}
    </BoardPage>
  );
}

function detourIn(query: URLSearchParams, mistake: ReportedMistake): Detour | undefined {
  const kind = query.has('line') ? 'line' : 'refutation';
  const depth = countIn(query, kind, mistake[kind].length);
  return depth ? { kind, depth } : undefined;
}

/** The board after a mistake, on which the better move is marked too, whether or not it could still be played. */
function markMistake(
  board: Board,
  before: Scene | undefined,
  { move, best, verdict }: ReportedMistake,
): { board: Board; annotations: Annotation[] } {
  return {
    board: { ...board, legal: before?.board.legal.filter((step) => step.move === best) ?? [] },
    annotations: [
      { move, tone: 'wrong', description: t(verdicts[verdict].nameId) },
      { move: best, tone: 'best', text: best },
    ],
  };
}

/** Each move with the sign of its verdict, and the discs that it loses. */
function listed({ moves, turns }: Scene, report: Report | undefined): ListedMove[] {
  return moves.map((move, index) => {
    const mistake = report?.mistakes.find(({ number }) => number === index + 1);
    const verdict = mistake && verdicts[mistake.verdict];
    const judged = report?.moves[index];
    const loss = judged?.loss ? judged.loss_text : undefined;
    const sign = (verdict?.sign ?? '') + (loss ?? '');
    const meaning = verdict ? t(verdict.nameId) : (judged?.text ?? '');
    return {
      move,
      seat: turns[index] ?? 1,
      remark: sign ? { sign, meaning, tone: verdict?.tone ?? 'plain' } : undefined,
    };
  });
}

function Progress({ done, total }: { done: number; total: number }) {
  return (
    <div class="card stack review-progress">
      <h2>{t('studio.review.working')}</h2>
      <progress value={done} max={Math.max(total, 1)} aria-label={t('studio.review.working')} />
      <p class="muted">{t('studio.review.progress', { Done: done, Count: total })}</p>
    </div>
  );
}
