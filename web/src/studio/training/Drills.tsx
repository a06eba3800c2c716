import type { ListedDrill } from '../../api';
import { LinkButton } from '../../components/Button';
import { t } from '../../shell/words';
import { specName } from '../names';
import '../studies/studies.css';
import { drillLink } from './links';

/** The sides of studies that one has drilled, and how much of each is due. */
export function Drills({ drills }: { drills: ListedDrill[] }) {
  return (
    <section class="stack">
      <div class="page-head">
        <h2>{t('drill.title')}</h2>
        <LinkButton icon="rules" href="/studies">
          {t('studies.list.title')}
        </LinkButton>
      </div>
      {drills.length === 0 ? (
        <p class="muted">{t('drill.none')}</p>
      ) : (
        <ul class="game-cards study-cards">
          {drills.map(({ study, name, game, seat, side, due }) => (
            <li key={`${study} ${seat}`} class="card">
              <div>
                <a href={drillLink(study, seat)}>{name}</a>
                <p class="muted">{`${specName(game)} · ${side}`}</p>
              </div>
              <span class={due > 0 ? 'drill-due remark-good' : 'drill-due muted'}>
                {t('drill.due', { Due: due })}
              </span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
