import { useCallback, useEffect, useState } from 'preact/hooks';
import type { EventBot, LiveEvent, Sheet } from '../api';
import { call, request } from '../api/client';
import { ClubPage } from '../club/ClubPage';
import { me } from '../club/me';
import { BotMark } from '../club/MemberLink';
import { Button, LinkButton } from '../components/Button';
import { Countdown } from '../components/Countdown';
import { Choice } from '../components/fields';
import { Loading, Notice } from '../components/Notice';
import { Pager } from '../components/Pager';
import { usePolled } from '../components/useLoad';
import { useTask } from '../components/useTask';
import { refreshInbox } from '../lobby/inbox';
import type { ViewProps } from '../shell/router';
import { site } from '../shell/site';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import { HostTools } from './HostTools';
import { RoundButtons } from './Rounds';
import { dateOf, halves, resultText } from './sentences';
import { CrossTable, PairingsTable, Standings } from './tables';

const refreshMillis = 1500;
/** Further ahead, the date says more than a countdown. */
const longestCountdown = 24 * 3600_000;

/** An online event, kept up to date. */
export function LiveView({ params }: ViewProps) {
  const name = useStore(me).member?.name;
  // Whoever signs in here sees another event.
  return <Live key={name} id={params.id ?? ''} name={name} />;
}

function Live({ id, name }: { id: string; name?: string }) {
  const [query, setQuery] = useState<{ page: number; round?: number; cross: boolean }>({
    page: 1,
    cross: false,
  });
  const { value, error, reload } = usePolled(
    useCallback(
      async (signal) => ({
        live: await call('GET /events/{id}/live', { path: { id }, query, signal }),
        at: performance.now(),
      }),
      [id, query],
    ),
    refreshMillis,
  );
  // The inbox takes a player to their board, and need not wait for its own next look.
  const room = value?.live.entry?.room;
  useEffect(() => void (room && refreshInbox()), [room]);

  if (!value) return error ? <ClubPage title={t('arbiter.events')} lead={error} /> : <Loading />;
  const { live, at } = value;
  const { sheet } = live;
  const ask = (changes: Partial<typeof query>) => setQuery({ ...query, ...changes });
  return (
    <ClubPage title={sheet.name} lead={sheet.about}>
      {error && <Notice tone="error">{error}</Notice>}
      <Now live={live} at={at} onChange={reload} />
      <div class={query.cross || sheet.round === 0 ? 'stack' : 'event-form'}>
        <section class="card stack">
          {sheet.round === 0 ? (
            <Entrants live={live} />
          ) : (
            <>
              <div class="event-tabs">
                <Choice
                  label={t('arbiter.show')}
                  value={Number(query.cross)}
                  options={[t('arbiter.standings'), t('arbiter.cross')].map((label, value) => ({
                    value,
                    label,
                  }))}
                  onChange={(cross) => ask({ cross: cross === 1 })}
                />
              </div>
              {query.cross ? (
                <CrossTable sheet={sheet} skipped={live.skipped} />
              ) : (
                <Standings rows={sheet.standings} own={name} />
              )}
            </>
          )}
          <Pager page={query.page} pages={live.pages} onTurn={(page) => ask({ page })} />
        </section>
        <Boards sheet={sheet} onRound={(round) => ask({ round: round < sheet.round ? round : undefined })} />
      </div>
      {site.value.host && <HostTools sheet={sheet} onChange={reload} />}
    </ClubPage>
  );
}

/** What the event is doing, and the viewer's part in it. */
function Now({ live, at, onChange }: { live: LiveEvent; at: number; onChange: () => void }) {
  const { sheet, entry, wait_ms: wait } = live;
  const { busy, error, run } = useTask();
  const id = String(sheet.id);
  const send = (route: 'POST /events/{id}/entry' | 'DELETE /events/{id}/entry') =>
    run(() => request(route, { path: { id } }).then(onChange));
  const sendBot = ({ name, may_enter }: EventBot) =>
    run(() =>
      request(`${may_enter ? 'POST' : 'DELETE'} /events/{id}/bots/{name}`, { path: { id, name } }).then(
        onChange,
      ),
    );
  const bots = live.bots.filter((bot) => bot.may_enter || bot.may_leave);
  const begun = sheet.round > 0;
  return (
    <section class="card stack">
      <h2>
        {live.status}{' '}
        {wait !== null && (wait < longestCountdown ? <Countdown left={wait} at={at} /> : inDays(wait))}
      </h2>
      <p class="muted">{[dateOf(sheet), ...live.details].join(' · ')}</p>
      {!sheet.finished && <p class="muted">{live.rules}</p>}
      {entry && (
        <p role="status">
          {begun && <b>{t('live.place', { Place: entry.place, Points: halves(entry.points) })} </b>}
          {entry.status}
        </p>
      )}
      {error && <Notice tone="error">{error}</Notice>}
      {(live.may_enter || live.may_leave || bots.length > 0 || entry?.room) && (
        <div class="row">
          {entry?.room && (
            <LinkButton kind="primary" icon="play" href={`/game/${entry.room}`}>
              {t('live.to-board')}
            </LinkButton>
          )}
          {live.may_enter && (
            <Button kind="primary" disabled={busy} onClick={() => send('POST /events/{id}/entry')}>
              {t(entry ? 'live.return' : 'live.enter')}
            </Button>
          )}
          {live.may_leave && (
            <Button disabled={busy} onClick={() => send('DELETE /events/{id}/entry')}>
              {t(begun && sheet.system === 'arena' ? 'live.break' : 'arbiter.withdraw')}
            </Button>
          )}
          {bots.map((bot) => (
            <Button key={bot.name} disabled={busy} onClick={() => sendBot(bot)}>
              {t(bot.may_enter ? 'live.enter-bot' : 'live.withdraw-bot', { Name: bot.name })}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}

const inDays = (millis: number) => t('live.days', { Count: Math.round(millis / longestCountdown) });

function Entrants({ live: { sheet, skipped } }: { live: LiveEvent }) {
  return (
    <>
      <h2>{t('arbiter.count', { Count: sheet.players })}</h2>
      <ol class="event-entrants" start={skipped + 1}>
        {sheet.standings.map(({ player, bot }) => (
          <li key={player}>
            <bdi>{player}</bdi> {bot && <BotMark />}
          </li>
        ))}
      </ol>
    </>
  );
}

function Boards({ sheet, onRound }: { sheet: Sheet; onRound: (round: number) => void }) {
  const [pairings] = sheet.pairings;
  if (!pairings) return null;
  const { round } = pairings;
  return (
    <section class="card stack">
      <div class="page-head">
        <h2>{sheet.system === 'arena' ? t('live.latest') : t('arbiter.round', { Round: round })}</h2>
        <RoundButtons round={round} last={sheet.round} onRound={onRound} />
      </div>
      <PairingsTable
        seats={sheet.seats}
        pairings={pairings}
        result={({ room = '', result }) => (
          <a href={`/game/${room}`}>{result ? resultText(result) : t('live.watch')}</a>
        )}
      />
    </section>
  );
}
