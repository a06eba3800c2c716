import { useCallback } from 'preact/hooks';
import { call } from '../api/client';
import { ClubPage } from '../club/ClubPage';
import { me } from '../club/me';
import { MemberLink } from '../club/MemberLink';
import { SelectField } from '../components/fields';
import { Loading, Notice } from '../components/Notice';
import { useLoad } from '../components/useLoad';
import { navigate, type ViewProps } from '../shell/router';
import { site } from '../shell/site';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import { offerDraft } from './draft';
import './lobby.css';
import { gameText, ratingText } from './rows';

export const ratingsLink = (game: string) => `/club/ratings?game=${encodeURIComponent(game)}`;

export function RatingsView({ query }: ViewProps) {
  return (
    <ClubPage title={t('rating.title')}>
      <RatingTable game={query.get('game') ?? offerDraft.value.game} />
    </ClubPage>
  );
}

function RatingTable({ game }: { game: string }) {
  const own = useStore(me).member?.name;
  const { value, error } = useLoad(
    useCallback((signal) => call('GET /ratings/{game}', { path: { game }, signal }), [game]),
  );
  const specs = new Set([
    ...site.value.games.map(({ name }) => name),
    ...(value ? [...value.games, value.game] : []),
  ]);
  return (
    <div class="stack ratings">
      <SelectField
        label={t('web.setup.game')}
        value={specs.has(game) ? game : (value?.game ?? '')}
        options={[...specs].map((spec) => ({ value: spec, label: gameText(spec) }))}
        onChange={(spec) => navigate(ratingsLink(spec), { replace: true })}
      />
      {error && <Notice tone="error">{error}</Notice>}
      {!value && !error && <Loading />}
      {value?.rows.length === 0 && <p class="muted">{t('rating.none', { Game: gameText(value.game) })}</p>}
      {value && value.rows.length > 0 && (
        <div class="card stack">
          <table aria-label={gameText(value.game)}>
            <thead>
              <tr>
                <th scope="col">{t('rating.column.place')}</th>
                <th scope="col">{t('rating.column.member')}</th>
                <th scope="col">{t('rating.column.rating')}</th>
                <th scope="col" class="ratings-more">
                  {t('rating.column.deviation')}
                </th>
                <th scope="col">{t('rating.column.games')}</th>
                <th scope="col" class="ratings-more">
                  {t('rating.column.results')}
                </th>
              </tr>
            </thead>
            <tbody>
              {value.rows.map((row) => (
                <tr key={row.member.name} aria-current={row.member.name === own ? 'true' : undefined}>
                  <td>{row.place}</td>
                  <th scope="row">
                    <MemberLink member={row.member} />
                  </th>
                  <td>
                    <b>{ratingText(row)}</b>
                  </td>
                  <td class="ratings-more">±{row.deviation}</td>
                  <td>{row.games}</td>
                  <td class="ratings-more">{[row.wins, row.draws, row.losses].join(' / ')}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p class="field-help">{t('rating.about')}</p>
        </div>
      )}
    </div>
  );
}
