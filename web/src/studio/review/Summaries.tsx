import type { MistakePuzzle, Report } from '../../api';
import { PieceIcon, type Look } from '../../board/Piece';
import { Button, LinkButton } from '../../components/Button';
import { Prose } from '../../components/Prose';
import { t } from '../../shell/words';
import { formatShare } from '../names';
import { verdicts } from './verdicts';

interface Props {
  look: Look;
  names: string[];
  report: Report;
  puzzles?: MistakePuzzle[];
  puzzleLink: (id: string) => string;
  onPly: (ply: number) => void;
}

/** The turning point, how each player played, and the puzzles that their mistakes make. */
export function Summaries({ look, names, report, puzzles, puzzleLink, onPly }: Props) {
  const { summaries, turning_point: turningPoint } = report;
  return (
    <section class="card stack summaries">
      <h2 class="unseen">{t('studio.review.summary')}</h2>
      <table>
        <thead>
          <tr>
            <td />
            {summaries.map(({ seat }) => (
              <th key={seat} scope="col">
                <PieceIcon look={look} piece={seat} /> <Prose text={names[seat - 1] ?? ''} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{t('studio.review.best')}</th>
            {summaries.map(({ seat, best, moves, lost }) => (
              <td key={seat}>{moves > lost ? formatShare(best / (moves - lost)) : '–'}</td>
            ))}
          </tr>
          {Object.values(verdicts).map(({ sign, tone, count, countId }) => (
            <tr key={sign}>
              <th scope="row">
                {t(countId)}{' '}
                <b class={`remark-${tone}`} aria-hidden="true">
                  {sign}
                </b>
              </th>
              {summaries.map((summary) => (
                <td key={summary.seat}>{summary[count]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {turningPoint === null ? (
        <p class="muted">{report.conclusion[0]}</p>
      ) : (
        <Button kind="quiet" icon="flag" onClick={() => onPly(turningPoint)}>
          {report.conclusion[0]}
        </Button>
      )}
      {report.conclusion.slice(1 + summaries.length).map((caveat) => (
        <p key={caveat} class="muted">
          {caveat}
        </p>
      ))}
      {summaries.map(({ seat }) => {
        const own = puzzles?.filter((puzzle) => puzzle.seat === seat) ?? [];
        return (
          own[0] && (
            <LinkButton key={seat} icon="puzzle" href={puzzleLink(own[0].id)}>
              <Prose text={t('studio.review.replay', { Count: own.length, Player: names[seat - 1] ?? '' })} />
            </LinkButton>
          )
        );
      })}
      {puzzles?.length === 0 && report.mistakes.length > 0 && (
        <p class="muted">{t('studio.review.no-puzzles')}</p>
      )}
    </section>
  );
}
