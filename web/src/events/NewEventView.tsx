import { useCallback, useState } from 'preact/hooks';
import { getScene } from '../api';
import { call } from '../api/client';
import { ClubPage } from '../club/ClubPage';
import { Button } from '../components/Button';
import { Choice, Field, NumberField, SelectField, TextField } from '../components/fields';
import { Notice } from '../components/Notice';
import { useLoad } from '../components/useLoad';
import { useTask } from '../components/useTask';
import { eventLink } from '../game/EventCard';
import { specOf } from '../setup/draft';
import { GameOptions } from '../setup/GameOptions';
import { openingOptions } from '../setup/OpeningField';
import { navigate } from '../shell/router';
import { gameOf } from '../shell/site';
import { t } from '../shell/words';
import { GameField } from '../studio/GameField';
import './events.css';
import { newSchedule, ScheduleFields, scheduleOf } from './ScheduleFields';

const systems = {
  swiss: { labelId: 'arbiter.swiss', helpId: 'arbiter.about-swiss' },
  roundrobin: { labelId: 'arbiter.roundrobin', helpId: 'arbiter.about-roundrobin' },
  double: { labelId: 'arbiter.double', helpId: 'arbiter.about-double' },
  arena: { labelId: 'arbiter.arena', helpId: 'live.form.about-arena' },
};

const blank = {
  name: '',
  game: 'othello',
  options: {} as Record<string, string>,
  rule: '',
  system: 'swiss' as keyof typeof systems,
  rounds: '',
  players: '',
  length: '30',
};

export const NewEventView = () => <EventForm online={false} />;
export const NewOnlineEventView = () => <EventForm online />;

function EventForm({ online }: { online: boolean }) {
  // Online, nobody knows yet how many will play.
  const [form, setForm] = useState({ ...blank, rounds: online ? '5' : '' });
  const [schedule, setSchedule] = useState(newSchedule);
  const edit = (changes: Partial<typeof blank>) => setForm((old) => ({ ...old, ...changes }));
  const game = gameOf(form.game);
  const spec = game ? specOf(game, form.options) : '';
  const scene = useLoad(useCallback((signal) => getScene({ game: spec, seed: 1 }, signal), [spec]));
  const rules = scene.value?.opening_rules ?? [];
  const rule = rules.find(({ name }) => name === form.rule);
  const { busy, error, run } = useTask();

  const create = async () => {
    const { name, players, system } = form;
    const terms = {
      name,
      game: spec,
      opening_rule: rule?.name,
      system: system === 'double' ? ('roundrobin' as const) : system,
      double: system === 'double',
      rounds: system === 'swiss' && form.rounds ? Number(form.rounds) : undefined,
    };
    if (online) {
      const length = system === 'arena' ? Number(form.length) * 60_000 : undefined;
      const body = { ...scheduleOf(schedule), ...terms, length_ms: length };
      navigate(eventLink((await call('POST /events/online', { body })).id), { replace: true });
    } else {
      const body = { ...terms, players };
      navigate(`/club/events/${(await call('POST /events', { body })).id}`, { replace: true });
    }
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (!busy) run(create);
  };

  return (
    <ClubPage title={t(online ? 'live.new' : 'arbiter.new')}>
      <form class="event-form" onSubmit={submit}>
        <div class="card stack">
          <TextField label={t('arbiter.name')} value={form.name} onChange={(name) => edit({ name })} />
          <GameField value={form.game} onChange={(name) => edit({ game: name, options: {} })} />
          {game && game.options.length > 0 && (
            <GameOptions
              options={game.options}
              values={form.options}
              onChange={(options) => edit({ options })}
            />
          )}
          {rules.length > 0 && (
            <SelectField
              label={t('opening.label')}
              help={rule?.about}
              value={rule?.name ?? ''}
              options={openingOptions(rules)}
              onChange={(name) => edit({ rule: name })}
            />
          )}
          <Choice
            label={t('arbiter.system')}
            help={t(systems[form.system].helpId)}
            value={form.system}
            options={(Object.keys(systems) as (keyof typeof systems)[])
              .filter((name) => online || name !== 'arena')
              .map((value) => ({
                value,
                label: t(systems[value].labelId),
              }))}
            onChange={(system) => edit({ system })}
          />
          {form.system === 'swiss' && (
            <Field label={t('arbiter.rounds')} help={online ? undefined : t('arbiter.about-rounds')}>
              {(link) => (
                <input
                  {...link}
                  type="number"
                  min={1}
                  required={online}
                  value={form.rounds}
                  onInput={(event) => edit({ rounds: event.currentTarget.value })}
                />
              )}
            </Field>
          )}
          {form.system === 'arena' && (
            <NumberField
              label={t('live.form.length')}
              min={1}
              value={form.length}
              onChange={(length) => edit({ length })}
            />
          )}
        </div>
        <div class="card stack">
          {online ? (
            <ScheduleFields
              schedule={schedule}
              onChange={(part) => setSchedule((old) => ({ ...old, ...part }))}
            />
          ) : (
            <Field label={t('arbiter.players')} help={t('arbiter.about-players')}>
              {(link) => (
                <textarea
                  {...link}
                  rows={12}
                  spellcheck={false}
                  value={form.players}
                  onInput={(event) => edit({ players: event.currentTarget.value })}
                />
              )}
            </Field>
          )}
          {error && <Notice tone="error">{error}</Notice>}
          <Button type="submit" kind="primary" disabled={busy}>
            {t('arbiter.create')}
          </Button>
        </div>
      </form>
    </ClubPage>
  );
}
