import { useEffect } from 'preact/hooks';
import type { DrillLine, DrillStanding, Scene } from '../../api';
import { BoardView } from '../../board/BoardView';
import { rescueFocus } from '../../board/device';
import { exampleMove, pieceName } from '../../board/names';
import { PieceIcon } from '../../board/Piece';
import { useAnnouncement } from '../../components/Announcer';
import { Button, LinkButton } from '../../components/Button';
import { Icon } from '../../components/Icon';
import { MoveField } from '../../components/MoveField';
import { MoveList, Stepper } from '../../components/MoveList';
import { Notice } from '../../components/Notice';
import { OpeningName } from '../../components/OpeningName';
import { BoardPage } from '../../components/Page';
import { useKeys } from '../../components/useKeys';
import { useTask } from '../../components/useTask';
import { t, words } from '../../shell/words';
import { NoteCard } from '../analysis/NoteCard';
import { seatAfter } from '../names';
import { Pending } from '../Pending';
import { studyLink } from '../studies/saving';
import { storyOf, useScene } from '../useScene';
import { drillLink } from './links';
import { useDrill, type Outcome } from './useDrill';

export function standingText({ due, new: unseen, learned }: DrillStanding): string {
  return t('drill.standing', { Due: due, New: unseen, Learned: learned });
}

interface Props {
  id: string;
  name: string;
  start: Scene;
  seat: number;
  all: boolean;
}

/** One side of a study, played from memory against the study's other moves. */
export function Drilling({ id, name, start, seat, all }: Props) {
  const drill = useDrill(id, { seat, all });
  const { line, moves, outcome, ply } = drill;
  const shown = useScene({ game: start.game, position: start.start, moves: moves.slice(0, ply) });
  // The link that began the drill, and the button that begins each line, go away.
  useEffect(rescueFocus, [line]);
  const { scene = start, isCurrent } = shown;
  const { busy, error, run } = useTask(moves.join(' '));
  const mayMove = line?.over === false && ply === moves.length && isCurrent && !busy;
  const isDone =
    line?.over === true && (all ? moves.length === 0 : line.standing.due + line.standing.new === 0);
  const commands = {
    s: () => mayMove && !line.expected && run(drill.answer),
    n: () => !isDone && !busy && drill.nextLine(),
  };
  useKeys(commands);
  const [heading, sentence] = line ? told(line, outcome, isDone, pieceName(start.board, seat)) : [];
  useAnnouncement(isCurrent && !drill.isComing ? [heading, storyOf(scene), sentence].join(' ') : '');
  if (!line) return <Pending error={drill.error} />;

  const problem = error || drill.error || shown.error;
  const play = (move: string) => run(() => drill.answer(move));
  return (
    <BoardPage
      title={t('drill.action')}
      lead={name}
      actions={
        <LinkButton kind="quiet" icon="previous" href={studyLink(id)}>
          {t('drill.study')}
        </LinkButton>
      }
      board={
        <BoardView
          board={scene.board}
          onMove={mayMove ? ({ move }) => play(move) : undefined}
          onIllegal={mayMove ? play : undefined}
          annotations={mayMove ? line.expected?.map((move) => ({ move, tone: 'hint' })) : undefined}
        />
      }
    >
      <section class="card stack standing" data-outcome={isDone ? 'solved' : outcome}>
        <div class="standing-head">
          {outcome === 'posed' && !isDone ? (
            <PieceIcon look={start.board} piece={seat} />
          ) : (
            <Icon name={outcome === 'wrong' ? 'close' : outcome === 'shown' ? 'eye' : 'check'} />
          )}
          <div>
            <h2>{heading}</h2>
            <p>{sentence}</p>
            <p class="muted">{standingText(line.standing)}</p>
          </div>
        </div>
        {line.over && !isDone && (
          <Button kind="primary" icon="arrow" aria-keyshortcuts="n" onClick={commands.n}>
            {t('drill.next')}
          </Button>
        )}
        {isDone && line.standing.learned > 0 && (
          <LinkButton icon="rematch" href={drillLink(id, seat, true)}>
            {t('drill.anyway')}
          </LinkButton>
        )}
      </section>
      <NoteCard note={{ ply, comment: line.comment }} />
      {problem && <Notice tone="error">{problem}</Notice>}
      <div class="controls">
        <Button
          kind="quiet"
          icon="eye"
          aria-keyshortcuts="s"
          disabled={line.over || Boolean(line.expected)}
          onClick={commands.s}
        >
          {t('drill.show')}
        </Button>
        <Button kind="quiet" icon="step" disabled={line.over} onClick={commands.n}>
          {t('studio.puzzles.skip')}
        </Button>
      </div>
      <div class="game-moves card">
        <OpeningName name={scene.opening_name} />
        <MoveList
          look={start.board}
          moves={moves
            .slice(0, drill.isComing ? ply : undefined)
            .map((move, index) => ({ move, seat: seatAfter(start.board, start.board.turn, index) }))}
          ply={ply}
          onPly={drill.goTo}
        />
        <Stepper ply={ply} plies={moves.length} onPly={drill.goTo} />
      </div>
      <MoveField
        moment={scene.board.position}
        example={exampleMove(scene.board)}
        onMove={(move) => (line.over ? Promise.reject(new Error(t('drill.line-over'))) : drill.answer(move))}
      />
    </BoardPage>
  );
}

const headingIds: Record<Outcome, string> = {
  posed: 'web.game.your-move',
  right: 'drill.right',
  wrong: 'studio.puzzles.wrong',
  shown: 'drill.shown',
};

/** The heading and the sentence beside the board. */
function told({ over, correction, standing }: DrillLine, outcome: Outcome, isDone: boolean, Side: string) {
  if (!isDone)
    return [t(headingIds[outcome]), correction ?? t(over ? 'drill.line-over' : 'drill.task', { Side })];
  if (!standing.next) return [t('drill.done'), t('drill.empty')];
  const When = new Date(standing.next).toLocaleString(words.value.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return [t('drill.done'), t('drill.next-due', { When })];
}
