import { useCallback } from 'preact/hooks';
import { getScene, type CatalogGame, type OpeningRule } from '../api';
import { BoardThumbnail } from '../board/BoardView';
import { me } from '../club/me';
import { Button } from '../components/Button';
import { Choice, Switch } from '../components/fields';
import { Notice } from '../components/Notice';
import { Page } from '../components/Page';
import { useLoad } from '../components/useLoad';
import { site } from '../shell/site';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import { ClockFields } from './ClockFields';
import { savedDraft, seriesOf, setupOf, specOf, type Draft } from './draft';
import { GameOptions } from './GameOptions';
import { OpeningField } from './OpeningField';
import { describeSpec } from './options';
import { PlayerFields } from './PlayerFields';
import './setup.css';
import { useStart } from './useStart';

/** The full set-up. The form is kept between visits. */
export function SetupView() {
  const draft = useStore(savedDraft);
  const { games } = site.value;
  const game = games.find(({ name }) => name === draft.game) ?? games[0];
  const spec = game ? specOf(game, draft.options) : '';
  const preview = useLoad(
    useCallback(async (signal) => ({ ...(await getScene({ game: spec, seed: 1 }, signal)), spec }), [spec]),
  );
  // The seats and the openings are those of the game before, until the server has told of this one.
  const isStale = preview.value?.spec !== spec && !preview.error;
  const seats = preview.value?.board.seats ?? 2;
  const rules = preview.value?.opening_rules ?? [];
  const { busy, error, start } = useStart();
  const problem = preview.error ?? error;

  const submit = (event: Event) => {
    event.preventDefault();
    if (isStale) return;
    start(setupOf(draft, spec, seats, rules));
    // Each game is made public by a choice of its own.
    savedDraft.change({ public: undefined });
  };

  return (
    <Page title={t('web.setup.title')} lead={t('web.setup.lead')}>
      <form class="setup" onSubmit={submit}>
        <div class="stack">
          {game && <GameSection draft={draft} game={game} rules={rules} />}
          <PlayersSection draft={draft} seats={seats} />
          <MatchSection draft={draft} seats={seats} />
        </div>
        <div class="setup-preview card stack">
          {preview.value && (
            <>
              <BoardThumbnail board={preview.value.board} />
              <h2>{describeSpec(preview.value.game).title}</h2>
              <p class="muted">{preview.value.rules}</p>
            </>
          )}
          {problem && <Notice tone="error">{problem}</Notice>}
          <Button type="submit" kind="primary" icon="play" disabled={busy || isStale}>
            {t(seriesOf(draft, seats) ? 'web.setup.start-series' : 'web.setup.start')}
          </Button>
        </div>
      </form>
    </Page>
  );
}

function GameSection({ draft, game, rules }: { draft: Draft; game: CatalogGame; rules: OpeningRule[] }) {
  return (
    <section class="card stack setup-game">
      <Choice
        label={t('web.setup.game')}
        value={game.name}
        options={site.value.games.map(({ name, title }) => ({ value: name, label: title }))}
        onChange={(name) => savedDraft.change({ game: name, options: {} })}
      />
      {game.options.length > 0 && (
        <GameOptions
          options={game.options}
          values={draft.options}
          onChange={(options) => savedDraft.change({ options })}
        />
      )}
      <OpeningField
        rules={rules}
        value={draft.openingRule}
        onChange={(openingRule) => savedDraft.change({ openingRule })}
      />
    </section>
  );
}

function PlayersSection({ draft, seats }: { draft: Draft; seats: number }) {
  return (
    <section class="card stack">
      <h2>{t('web.setup.players')}</h2>
      {draft.players.slice(0, Math.max(seats, 2)).map((player, index) => (
        <PlayerFields
          key={index}
          number={index + 1}
          player={player}
          onChange={(changed) => savedDraft.change({ players: draft.players.with(index, changed) })}
        />
      ))}
      <Choice
        label={t('web.setup.order')}
        value={draft.order}
        options={[
          { value: 'first', label: t('web.setup.first') },
          { value: 'second', label: t('web.setup.second') },
          { value: 'dice', label: t('web.setup.dice') },
        ]}
        onChange={(order) => savedDraft.change({ order })}
      />
      {me.value.member && draft.players.slice(0, seats).some(({ kind }) => kind === 'invited') && (
        <Switch
          label={t('member.room.public')}
          value={draft.public ?? false}
          onChange={(open) => savedDraft.change({ public: open })}
        />
      )}
    </section>
  );
}

const seriesLengths = [1, 2, 4, 6, 10];

function MatchSection({ draft, seats }: { draft: Draft; seats: number }) {
  const series = seriesOf(draft, seats);
  return (
    <section class="card stack">
      <h2>{t('web.setup.match')}</h2>
      {seats === 2 && (
        <Choice
          label={t('web.setup.length')}
          help={series ? t('web.setup.about-series') : undefined}
          value={series}
          options={seriesLengths.map((games) => ({ value: games > 1 ? games : 0, label: String(games) }))}
          onChange={(games) => savedDraft.change({ series: games })}
        />
      )}
      {!series && (
        <Switch
          label={t('web.setup.clock')}
          value={draft.timed}
          onChange={(timed) => savedDraft.change({ timed })}
        />
      )}
      {(draft.timed || series > 0) && (
        <ClockFields clock={draft} onChange={(part) => savedDraft.change(part)} />
      )}
    </section>
  );
}
