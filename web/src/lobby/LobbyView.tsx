import type { Lobby, PublicGame } from '../api';
import { call } from '../api/client';
import { BoardThumbnail } from '../board/BoardView';
import { ClubPage } from '../club/ClubPage';
import { me } from '../club/me';
import { MemberLink } from '../club/MemberLink';
import { LinkButton } from '../components/Button';
import { Loading, Notice } from '../components/Notice';
import { usePolled } from '../components/useLoad';
import { ComingEvents } from '../events/OnlineEvents';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import { inbox } from './inbox';
import './lobby.css';
import { ChallengeButton } from './OfferDialog';
import { QuickPairing } from './QuickPairing';
import { GameRows, OfferRows, TermsLine } from './rows';

const spacing = 2500;

export function LobbyView() {
  return (
    <ClubPage title={t('offer.lobby.title')}>
      <Hall />
    </ClubPage>
  );
}

/** The host sees the lobby without an account, but needs one to play in it. */
function SignInFirst() {
  return (
    <div class="card stack">
      <p>{t('offer.lobby.sign-in')}</p>
      <div class="row">
        <LinkButton kind="primary" href="/club/join">
          {t('member.join.title')}
        </LinkButton>
        <LinkButton href="/club/sign-in">{t('member.sign-in.title')}</LinkButton>
      </div>
    </div>
  );
}

const loadLobby = (signal: AbortSignal) => call('GET /lobby', { signal });

function Hall() {
  const { value: lobby, error, reload } = usePolled(loadLobby, spacing);
  const own = useStore(me).member?.name;
  const { games, challenges, offers } = useStore(inbox);
  if (!lobby) return error ? <Notice tone="error">{error}</Notice> : <Loading />;
  const pending = [...challenges, ...offers.filter(({ state }) => state !== 'accepted')];
  const open = lobby.offers.filter(({ from }) => from.name !== own);
  return (
    <div class="hall">
      <div class="stack">
        {error && <Notice tone="error">{error}</Notice>}
        <ComingEvents />
        {own ? <QuickPairing /> : <SignInFirst />}
        {pending.length + games.length > 0 && (
          <section class="card" aria-labelledby="lobby-own">
            <h2 id="lobby-own">{t('offer.lobby.own')}</h2>
            <OfferRows offers={pending} />
            <GameRows games={games} />
          </section>
        )}
        <section class="card" aria-labelledby="lobby-offers">
          <h2 id="lobby-offers">{t('offer.lobby.offers')}</h2>
          <OfferRows offers={open} onChange={reload} />
          {open.length === 0 && <p class="muted">{t('offer.lobby.no-offers')}</p>}
        </section>
      </div>
      <Here lobby={lobby} own={own} />
      <Gallery games={lobby.games} />
    </div>
  );
}

function Here({ lobby: { here, count }, own }: { lobby: Lobby; own?: string }) {
  return (
    <section class="card lobby-here" aria-labelledby="lobby-here">
      <h2 id="lobby-here">{t('offer.lobby.here', { Count: count })}</h2>
      <ul class="rows">
        {here.map(({ member, playing }) => (
          <li key={member.name}>
            <p>
              <MemberLink member={member} />{' '}
              {playing && <span class="muted">{t('offer.lobby.playing')}</span>}
            </p>
            <ChallengeButton name={member.name} />
          </li>
        ))}
      </ul>
      {here.every(({ member }) => member.name === own) && <p class="muted">{t('offer.lobby.alone')}</p>}
      {count > here.length && <p class="muted">{t('offer.lobby.more', { Count: count - here.length })}</p>}
    </section>
  );
}

function Gallery({ games }: { games: PublicGame[] }) {
  return (
    <section class="card lobby-gallery" aria-labelledby="lobby-gallery">
      <h2 id="lobby-gallery">{t('offer.lobby.watch')}</h2>
      {games.length === 0 ? (
        <p class="muted">{t('offer.lobby.no-games')}</p>
      ) : (
        <ul>
          {games.map((game) => (
            <li key={game.room}>
              <BoardThumbnail board={game.board} />
              <a href={`/game/${game.room}`}>
                {game.players
                  .map(({ name, bot }) => (bot ? t('rating.bot', { Name: name }) : name))
                  .join(' – ')}
              </a>
              <TermsLine {...game} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
