import type { GameOffer, InboxGame, Rating, GameTerms } from '../api';
import { call, request } from '../api/client';
import { me } from '../club/me';
import { MemberLink } from '../club/MemberLink';
import { Button, LinkButton } from '../components/Button';
import { Notice } from '../components/Notice';
import { useTask } from '../components/useTask';
import { describeSpec } from '../setup/options';
import { useStore } from '../shell/store';
import { t, words } from '../shell/words';
import { awaitGame, refreshInbox } from './inbox';

export const ratingText = ({ rating, provisional }: Rating) => `${rating}${provisional ? '?' : ''}`;

export const changeText = (change: number) => (change < 0 ? `−${-change}` : `+${change}`);

/** A game with its options, and whatever else is said of it. */
export function gameText(spec: string, details: string[] = []): string {
  const { title, options } = describeSpec(spec);
  return [title, ...options, ...details].join(' · ');
}

export function TermsLine({ terms, details }: { terms: GameTerms; details: string[] }) {
  return <p class="muted">{gameText(terms.game, details)}</p>;
}

/** Offers, each with what the viewer can do about it. */
export function OfferRows({ offers, onChange }: { offers: GameOffer[]; onChange?: () => void }) {
  const own = useStore(me).member?.name;
  const { busy, error, run } = useTask();
  const act = (task: () => Promise<unknown>) => run(() => task().finally(onChange));
  const accept = (id: string) =>
    act(() => call('POST /offers/{id}/accept', { path: { id } }).then(awaitGame));
  const drop = (id: string) =>
    act(() => request('DELETE /offers/{id}', { path: { id } }).finally(() => void refreshInbox()));
  return (
    <>
      {error && <Notice tone="error">{error}</Notice>}
      {offers.length > 0 && (
        <ul class="rows">
          {offers.map((offer) => {
            const { id, from, to, state } = offer;
            const mine = from.name === own;
            return (
              <li key={id}>
                <div>
                  {mine ? (
                    <b role="status">{ownHeading(offer)}</b>
                  ) : (
                    <p>
                      <MemberLink member={from} /> <span class="muted">{ratingText(offer.rating)}</span>{' '}
                      {to && t('offer.lobby.challenges-you')}
                    </p>
                  )}
                  <TermsLine {...offer} />
                </div>
                <div class="row">
                  {!mine && own && (
                    <Button kind={to ? 'primary' : 'plain'} disabled={busy} onClick={() => accept(id)}>
                      {t('web.online.accept')}
                    </Button>
                  )}
                  {(mine || to) && (
                    <Button disabled={busy} onClick={() => drop(id)}>
                      {t(
                        !mine ? 'web.online.decline' : state === 'open' ? 'web.online.withdraw' : 'web.close',
                      )}
                    </Button>
                  )}
                </div>
              </li>
            );
          })}
        </ul>
      )}
    </>
  );
}

function ownHeading({ to, state }: GameOffer): string {
  if (!to) return t('offer.lobby.waiting');
  return t(state === 'open' ? 'offer.lobby.waiting-for' : 'offer.lobby.declined', { Name: to.name });
}

/** The viewer's own games. */
export function GameRows({ games }: { games: InboxGame[] }) {
  if (games.length === 0) return null;
  return (
    <ul class="rows">
      {games.map((game) => (
        <li key={game.room}>
          <div>
            <b>
              {game.opponents.length > 0
                ? t('offer.lobby.against', { Name: game.opponents.join(', ') })
                : t('offer.lobby.waiting')}
            </b>
            <TermsLine {...game} />
            {game.your_turn && game.lasting && game.deadline && (
              <p class="muted">{t('offer.lobby.move-by', { Date: momentText(game.deadline) })}</p>
            )}
          </div>
          <LinkButton kind={game.your_turn ? 'primary' : 'plain'} href={`/game/${game.room}`}>
            {t(game.your_turn ? 'offer.inbox.turn' : 'offer.lobby.open')}
          </LinkButton>
        </li>
      ))}
    </ul>
  );
}

function momentText(date: string): string {
  return new Date(date).toLocaleString(words.value.language, { dateStyle: 'medium', timeStyle: 'short' });
}
