import { useCallback, useState } from 'preact/hooks';
import { getScene } from '../api';
import { call } from '../api/client';
import { ClubPage } from '../club/ClubPage';
import { Button } from '../components/Button';
import { Choice, Field, SelectField, TextField } from '../components/fields';
import { Notice } from '../components/Notice';
import { useLoad } from '../components/useLoad';
import { useTask } from '../components/useTask';
import { specOf } from '../setup/draft';
import { GameOptions } from '../setup/GameOptions';
import { navigate } from '../shell/router';
import { gameOf } from '../shell/site';
import { t } from '../shell/words';
import { GameField } from '../studio/GameField';
import './events.css';

const systems = {
  swiss: { labelId: 'arbiter.swiss', helpId: 'arbiter.about-swiss' },
  roundrobin: { labelId: 'arbiter.roundrobin', helpId: 'arbiter.about-roundrobin' },
  double: { labelId: 'arbiter.double', helpId: 'arbiter.about-double' },
};

const blank = {
  name: '',
  game: 'othello',
  options: {} as Record<string, string>,
  rule: '',
  system: 'swiss' as keyof typeof systems,
  rounds: '',
  players: '',
};

export function NewEventView() {
  const [form, setForm] = useState(blank);
  const edit = (changes: Partial<typeof blank>) => setForm((old) => ({ ...old, ...changes }));
  const game = gameOf(form.game);
  const spec = game ? specOf(game, form.options) : '';
  const scene = useLoad(useCallback((signal) => getScene({ game: spec, seed: 1 }, signal), [spec]));
  const rules = scene.value?.opening_rules ?? [];
  const rule = rules.find(({ name }) => name === form.rule);
  const { busy, error, run } = useTask();

  const create = async () => {
    const { name, players, system } = form;
    const pairing =
      system === 'swiss'
        ? { system, rounds: form.rounds ? Number(form.rounds) : undefined }
        : { system: 'roundrobin' as const, double: system === 'double' };
    const body = { name, players, game: spec, opening_rule: rule?.name, ...pairing };
    navigate(`/club/events/${(await call('POST /events', { body })).id}`, { replace: true });
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (!busy) run(create);
  };

  return (
    <ClubPage title={t('arbiter.new')}>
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
              options={[
                { value: '', label: t('opening.free') },
                ...rules.map(({ name, title }) => ({ value: name, label: title })),
              ]}
              onChange={(name) => edit({ rule: name })}
            />
          )}
          <Choice
            label={t('arbiter.system')}
            help={t(systems[form.system].helpId)}
            value={form.system}
            options={(['swiss', 'roundrobin', 'double'] as const).map((value) => ({
              value,
              label: t(systems[value].labelId),
            }))}
            onChange={(system) => edit({ system })}
          />
          {form.system === 'swiss' && (
            <Field label={t('arbiter.rounds')} help={t('arbiter.about-rounds')}>
              {(link) => (
                <input
                  {...link}
                  type="number"
                  min={1}
                  value={form.rounds}
                  onInput={(event) => edit({ rounds: event.currentTarget.value })}
                />
              )}
            </Field>
          )}
        </div>
        <div class="card stack">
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
          {error && <Notice tone="error">{error}</Notice>}
          <Button type="submit" kind="primary" disabled={busy}>
            {t('arbiter.create')}
          </Button>
        </div>
      </form>
    </ClubPage>
  );
}
