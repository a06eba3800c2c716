import { useCallback } from 'preact/hooks';
import type { Profile, Tally } from '../api';
import { call } from '../api/client';
import { Loading, Notice } from '../components/Notice';
import { Pager } from '../components/Pager';
import { useLoad } from '../components/useLoad';
import { ChallengeButton } from '../lobby/OfferDialog';
import { ProfileRatings } from '../lobby/ProfileRatings';
import { navigate, type ViewProps } from '../shell/router';
import { gameOf, site } from '../shell/site';
import { t, words } from '../shell/words';
import { countIn, link } from '../studio/address';
import { GameCard } from '../studio/library/GameCard';
import { ScoreBar } from '../studio/ScoreBar';
import { ClubPage } from './ClubPage';
import { Section } from './forms';
import { me } from './me';
import { BotMark, profileLink } from './MemberLink';
import { Moderation } from './Moderation';

const pageLength = 12;
const maxPages = 1_000_000;

/** A member's ratings, results and games. */
export function ProfileView({ params: { name = '' }, query }: ViewProps) {
  const {
    value: profile,
    error,
    reload,
  } = useLoad(useCallback((signal) => call('GET /members/{name}', { path: { name }, signal }), [name]));
  const seesAll = site.value.host || profile?.name === me.value.member?.name;
  return (
    <ClubPage
      title={profile?.name ?? name}
      lead={profile && particulars(profile)}
      actions={
        profile && (
          <>
            {profile.bot && <BotMark />}
            {!profile.suspended && <ChallengeButton name={profile.name} />}
            {profile.suspended && <span class="tag tag-bad">{t('member.suspended')}</span>}
            {site.value.host && (
              <Moderation member={profile} onChanged={reload} onDeleted={() => navigate('/club/host')} />
            )}
          </>
        )
      }
    >
      {error ? <Notice tone="error">{error}</Notice> : !profile && <Loading />}
      {profile && (
        <>
          <ProfileRatings name={profile.name} />
          {profile.results.length > 0 && <Results results={profile.results} />}
          <section class="stack">
            <h2>{t('member.profile.games')}</h2>
            <p class="muted">{t(seesAll ? 'member.profile.all' : 'member.profile.public')}</p>
            <Games name={profile.name} page={Math.max(countIn(query, 'page', maxPages) ?? 1, 1)} />
          </section>
        </>
      )}
    </ClubPage>
  );
}

function particulars({ joined, owner = '', bot }: Profile): string {
  const Day = new Date(joined).toLocaleDateString(words.value.language, { dateStyle: 'long' });
  return t(bot ? 'member.profile.bot-since' : 'member.profile.since', { Day, Name: owner });
}

function Results({ results }: { results: Tally[] }) {
  return (
    <Section title={t('studio.library.results')}>
      <ul class="tallies">
        {results.map(({ game, wins, draws, losses }) => (
          <li key={game}>
            <b>{gameOf(game)?.title ?? game}</b>
            <p class="muted">
              {t('studio.library.record', {
                Count: wins + draws + losses,
                Wins: wins,
                Draws: draws,
                Losses: losses,
              })}
            </p>
            <ScoreBar wins={wins} draws={draws} losses={losses} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Games({ name, page }: { name: string; page: number }) {
  const { value, error } = useLoad(
    useCallback(
      (signal) =>
        call('GET /members/{name}/games', {
          path: { name },
          query: { offset: (page - 1) * pageLength, limit: pageLength },
          signal,
        }),
      [name, page],
    ),
  );
  if (error) return <Notice tone="error">{error}</Notice>;
  if (!value) return <Loading />;
  if (value.total === 0) return <p>{t('member.profile.no-games')}</p>;
  return (
    <>
      <ul class="game-cards">
        {value.games.map((game) => (
          <GameCard key={game.id} game={game} href={`/library/${game.id ?? ''}`} />
        ))}
      </ul>
      <Pager
        byAge
        page={page}
        pages={Math.ceil(value.total / pageLength)}
        onTurn={(to) => navigate(link(profileLink(name), { page: to }))}
      />
    </>
  );
}
