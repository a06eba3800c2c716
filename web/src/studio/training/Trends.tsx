import type { GameProgress, Trend } from '../../api';
import { LineGraph } from '../../components/LineGraph';
import { t } from '../../shell/words';
import { dayOf, formatNumber } from '../names';

export function Losses({ progress: { loss, phases } }: { progress: GameProgress }) {
  const cards = phases.map(({ name, moves, trend }) => ({ name, about: moves, trend }));
  return <Trends title={t('training.loss.title')} about={loss} cards={cards} />;
}

export function Habits({ progress: { habits, reviewed } }: { progress: GameProgress }) {
  const cards = habits.map(({ name, games, trend }) => ({
    name,
    about: t('training.habits.games', { Games: games, Count: reviewed }),
    trend,
  }));
  return <Trends title={t('training.habits.title')} about={t('training.habits.about')} cards={cards} />;
}

interface Card {
  name: string;
  about: string;
  trend: Trend;
}

/** Graphs side by side share a scale, so that they can be compared. */
function Trends({ title, about, cards }: { title: string; about: string; cards: Card[] }) {
  const high = Math.ceil(
    Math.max(1, ...cards.flatMap(({ trend }) => trend.points.map(({ value }) => value))),
  );
  return (
    <section class="stack">
      <div>
        <h2>{title}</h2>
        <p class="muted">{about}</p>
      </div>
      <ul class="trends">
        {cards.map((card) => (
          <TrendCard key={card.name} {...card} high={high} />
        ))}
      </ul>
    </section>
  );
}

const valueText = (value: number) =>
  formatNumber(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

function TrendCard({ name, about, trend: { points, before }, high }: Card & { high: number }) {
  const [first, last] = [points[0], points.at(-1)];
  return (
    <li class="card stack">
      <div class="trend-head">
        <h3>
          {name} <b>{last && valueText(last.value)}</b>
        </h3>
        <p class="muted">
          <span>{about}</span>
          {before !== undefined && <span>{t('training.before', { Value: valueText(before) })}</span>}
        </p>
      </div>
      {first && last ? (
        <LineGraph
          label={t('training.graph', { Name: name, From: valueText(first.value), To: valueText(last.value) })}
          points={points.map((point) => ({
            value: point.value,
            title: [dayOf(point), valueText(point.value)].filter(Boolean).join(': '),
          }))}
          low={0}
          high={high}
          dates={[dayOf(first), dayOf(last)]}
        />
      ) : (
        <p class="muted">{t('training.loss.none')}</p>
      )}
    </li>
  );
}
