import { useCallback } from 'preact/hooks';
import { getScene, type DrillStanding } from '../../api';
import { pieceName } from '../../board/names';
import { PieceIcon } from '../../board/Piece';
import { LinkButton } from '../../components/Button';
import { Page } from '../../components/Page';
import { useLoad } from '../../components/useLoad';
import type { ViewProps } from '../../shell/router';
import { t } from '../../shell/words';
import { countIn } from '../address';
import { Pending } from '../Pending';
import { studyLink } from '../studies/saving';
import { saveAll } from '../studies/StudyFile';
import { getDrill } from './api';
import { Drilling, standingText } from './Drilling';
import { drillLink } from './links';
import './training.css';

async function loadDrill(id: string, signal: AbortSignal) {
  // The study's latest edits belong in the drill.
  await saveAll();
  const drill = await getDrill(id, signal);
  return { drill, start: await getScene({ game: drill.game, position: drill.start }, signal) };
}

/** A study as a repertoire. Until the address names a seat, it offers the sides. */
export function DrillView({ params: { id = '' }, query }: ViewProps) {
  return <Drill key={query.toString()} id={id} query={query} />;
}

function Drill({ id, query }: { id: string; query: URLSearchParams }) {
  const { value, error } = useLoad(useCallback((signal) => loadDrill(id, signal), [id]));
  if (!value) return <Pending error={error} />;
  const { drill, start } = value;
  const seat = countIn(query, 'seat', drill.sides.length);
  if (seat) return <Drilling id={id} name={drill.name} start={start} seat={seat} all={query.has('all')} />;
  return (
    <Page
      title={drill.name}
      lead={t('drill.lead')}
      actions={
        <LinkButton kind="quiet" icon="previous" href={studyLink(id)}>
          {t('drill.study')}
        </LinkButton>
      }
    >
      <ul class="trends">
        {drill.sides.map((side, index) => (
          <li key={index} class="card stack">
            <div class="standing-head">
              <PieceIcon look={start.board} piece={index + 1} />
              <div>
                <h2>{pieceName(start.board, index + 1)}</h2>
                <p class="muted">{isEmpty(side) ? t('drill.empty') : standingText(side)}</p>
              </div>
            </div>
            {!isEmpty(side) && (
              <LinkButton icon="play" href={drillLink(id, index + 1)}>
                {t('drill.as', { Side: pieceName(start.board, index + 1) })}
              </LinkButton>
            )}
          </li>
        ))}
      </ul>
    </Page>
  );
}

const isEmpty = (side: DrillStanding) => side.due + side.new + side.learned === 0;
