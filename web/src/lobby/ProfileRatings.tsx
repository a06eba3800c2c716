import { useCallback } from 'preact/hooks';
import type { RatingChange } from '../api';
import { call } from '../api/client';
import { LineGraph } from '../components/LineGraph';
import { Notice } from '../components/Notice';
import { useLoad } from '../components/useLoad';
import { t, words } from '../shell/words';
import './lobby.css';
import { ratingsLink } from './RatingsView';
import { changeText, gameText, ratingText } from './rows';

/** A member's rating in each game, with its graph. */
export function ProfileRatings({ name }: { name: string }) {
  const { value, error } = useLoad(
    useCallback((signal) => call('GET /members/{name}/ratings', { path: { name }, signal }), [name]),
  );
  if (error) return <Notice tone="error">{error}</Notice>;
  if (!value?.ratings.length) return null;
  return (
    <section class="stack">
      <h2>{t('rating.title')}</h2>
      <ul class="profile-ratings">
        {value.ratings.map((one) => (
          <li key={one.game} class="card stack">
            <div>
              <h3>
                <a href={ratingsLink(one.game)}>{gameText(one.game)}</a>
                <b>{ratingText(one)}</b>
              </h3>
              <p class="muted">
                {t('studio.library.record', {
                  Count: one.games,
                  Wins: one.wins,
                  Draws: one.draws,
                  Losses: one.losses,
                })}
              </p>
            </div>
            <RatingGraph history={one.history} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The axis ends on multiples of this. */
const step = 50;

const dayText = (date: string) =>
  new Date(date).toLocaleDateString(words.value.language, { dateStyle: 'medium' });

function RatingGraph({ history }: { history: RatingChange[] }) {
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last) return null;
  const start = first.rating - first.change;
  const ratings = [start, ...history.map(({ rating }) => rating)];
  const low = Math.floor((Math.min(...ratings) - 1) / step) * step;
  const high = Math.ceil((Math.max(...ratings) + 1) / step) * step;
  const summary = { From: start, To: last.rating, Low: Math.min(...ratings), High: Math.max(...ratings) };
  const results = history.map(({ date, rating, change }) => ({
    value: rating,
    title: `${dayText(date)}: ${rating} (${changeText(change)})`,
  }));
  return (
    <LineGraph
      label={t('rating.graph', summary)}
      points={[{ value: start }, ...results]}
      low={low}
      high={high}
      dates={[dayText(first.date), dayText(last.date)]}
    />
  );
}
