import type { Report, ReportedMistake } from '../../api';
import { Button } from '../../components/Button';
import { useKeys } from '../../components/useKeys';
import { Prose } from '../../components/Prose';
import { t } from '../../shell/words';
import { spokenMove } from '../names';
import { verdicts } from './verdicts';

/** A look aside from the game: so many moves along one of a mistake's two lines. */
export interface Detour {
  kind: 'line' | 'refutation';
  depth: number;
}

interface Props {
  report: Report;
  ply: number;
  /** What was played, for a move that is no mistake. */
  story: string;
  /** How the game ended, at its last move. */
  ending?: string;
  detour?: Detour;
  onPly: (ply: number) => void;
  onDetour: (detour: Detour) => void;
}

/** What the review says of the move on the board, and the ways to the mistakes around it. */
export function Moment({ report, ply, story, ending, detour, onPly, onDetour }: Props) {
  const mistake = report.mistakes.find(({ number }) => number === ply);
  const previous = report.mistakes.findLast(({ number }) => number < ply);
  const next = report.mistakes.find(({ number }) => number > ply);
  const keys = { p: () => previous && onPly(previous.number), n: () => next && onPly(next.number) };
  const remark = report.moves[ply - 1]?.text;
  const aside = { detour, onDetour };
  useKeys(keys);
  return (
    <>
      <section class="card moment" data-tone={mistake && verdicts[mistake.verdict].tone}>
        {mistake ? (
          <>
            <h2>
              <span class="verdict-sign" aria-hidden="true">
                {verdicts[mistake.verdict].sign}
              </span>
              <span>
                <Prose text={mistake.heading} />
              </span>
            </h2>
            {report.turning_point === ply && <p class="eyebrow">{t('studio.review.turning-point')}</p>}
            <p>{mistake.text}</p>
            {ending && report.record.over && <p class="muted">{ending}</p>}
            <Sideline label={t('studio.review.better')} kind="line" {...aside} mistake={mistake} />
            <Sideline
              label={t('studio.review.played')}
              kind="refutation"
              to={1}
              {...aside}
              mistake={mistake}
            />
            <Sideline
              label={t('studio.review.reply')}
              kind="refutation"
              from={1}
              {...aside}
              mistake={mistake}
            />
          </>
        ) : (
          <>
            <h2>
              <Prose text={story} />
            </h2>
            {remark && <p>{remark}</p>}
            <p class="muted">{report.values[ply]?.text}</p>
          </>
        )}
      </section>
      {report.mistakes.length > 0 && (
        <div class="controls" role="group" aria-label={t('studio.review.mistakes')}>
          <Button kind="quiet" icon="previous" aria-keyshortcuts="p" disabled={!previous} onClick={keys.p}>
            {t('studio.review.previous')}
          </Button>
          <Button kind="quiet" icon="next" aria-keyshortcuts="n" disabled={!next} onClick={keys.n}>
            {t('studio.review.next')}
          </Button>
        </div>
      )}
    </>
  );
}

interface SidelineProps extends Pick<Props, 'detour' | 'onDetour'> {
  kind: Detour['kind'];
  label: string;
  mistake: ReportedMistake;
  /** The part of the line to show. A refutation begins with the move that was played, and the rest is the engine's. */
  from?: number;
  to?: number;
}

/** A line is one tab stop. Once it is on the board, the arrow keys walk it. */
function Sideline({ kind, label, mistake, from = 0, to, detour, onDetour }: SidelineProps) {
  const moves = mistake[kind].slice(from, to);
  if (moves.length === 0) return null;
  return (
    <div class="sideline" role="group" aria-label={label}>
      <span class="muted">{label}</span>
      <div>
        {moves.map((move, index) => (
          <button
            key={index}
            type="button"
            tabIndex={index === 0 ? 0 : -1}
            aria-current={detour?.kind === kind && detour.depth === from + index + 1 ? 'step' : undefined}
            onClick={() => onDetour({ kind, depth: from + index + 1 })}
          >
            {spokenMove(move)}
          </button>
        ))}
      </div>
    </div>
  );
}
