import type { ComponentChildren, ComponentProps } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import type { Filter, Origin } from '../../api';
import { Button } from '../../components/Button';
import { SelectField, TextField } from '../../components/fields';
import { t } from '../../shell/words';
import { GameField } from '../GameField';

const originIds: Record<Origin, string> = {
  played: 'studio.origin.played',
  imported: 'studio.origin.imported',
  series: 'studio.origin.series',
  online: 'studio.origin.online',
  tournament: 'studio.origin.tournament',
};

const resultIds = {
  win: 'studio.result.win',
  loss: 'studio.result.loss',
  1: 'studio.result.first',
  2: 'studio.result.second',
  3: 'studio.result.third',
  draw: 'studio.result.draw',
  unfinished: 'studio.result.unfinished',
};

const sideIds = { 1: 'studio.library.first-side', 2: 'studio.library.second-side' };

const fields = 'game player side event result since until origin position moves'.split(' ');

export function filterIn(query: URLSearchParams): Filter {
  return Object.fromEntries(fields.flatMap((name) => (query.get(name) ? [[name, query.get(name)]] : [])));
}

/** A side as the list of choices has it, however an address spells it. */
function seatOf(side = ''): string {
  const seats: Record<string, string> = { x: '1', black: '1', o: '2', white: '2' };
  return seats[side.toLowerCase()] ?? side;
}

/** A filter in a few words, without its game and position. */
export function describeFilter({ player, side, event, result, since, until, origin }: Filter): string {
  const named = (ids: Record<string, string>, value = '') => ids[value] && t(ids[value]);
  return [
    player,
    named(sideIds, seatOf(side)),
    since && t('studio.explorer.since', { Date: since }),
    until && t('studio.explorer.until', { Date: until }),
    event,
    named(resultIds, result),
    named(originIds, origin),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A win or a loss is someone's. */
function needsPlayer(result = ''): boolean {
  return result === 'win' || result === 'loss';
}

interface Props {
  filter: Filter;
  onChange: (filter: Filter) => void;
}

/** The library's filters, which apply at once. On a phone, all but the player's name are behind a button. */
export function Filters({ filter, onChange }: Props) {
  const [open, setOpen] = useState(false);
  const moreId = useId();
  return (
    <div class="filters" role="search" data-open={open}>
      <PlayerField Text={PatientField} filter={filter} onChange={onChange} />
      <Button icon="settings" aria-expanded={open} aria-controls={moreId} onClick={() => setOpen(!open)}>
        {t('studio.library.filters')}
      </Button>
      <div id={moreId} class="more-filters">
        <OtherFields Text={PatientField} filter={filter} onChange={onChange}>
          <GameField
            value={filter.game ?? ''}
            none={t('studio.library.all')}
            onChange={(game) => onChange({ ...filter, game, position: undefined, moves: undefined })}
          />
        </OtherFields>
      </div>
    </div>
  );
}

/** The same filters but for the game, to fill in and then apply. */
export function FilterForm(props: { filter: Filter; onSubmit: (filter: Filter) => void }) {
  const [filter, setFilter] = useState(props.filter);
  const submit = (event: Event) => {
    event.preventDefault();
    props.onSubmit(filter);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class="filter-form">
        <PlayerField Text={TextField} filter={filter} onChange={setFilter} />
        <OtherFields Text={TextField} filter={filter} onChange={setFilter} />
      </div>
      <p class="muted">{t('studio.explorer.bots-help')}</p>
      <div class="row row-end">
        <Button onClick={() => props.onSubmit({})}>{t('studio.explorer.clear')}</Button>
        <Button kind="primary" type="submit">
          {t('studio.explorer.apply')}
        </Button>
      </div>
    </form>
  );
}

type FieldsProps = Props & { Text: typeof TextField };

function PlayerField({ Text, filter, onChange }: FieldsProps) {
  const nobody = { ...filter, player: '', side: '', result: needsPlayer(filter.result) ? '' : filter.result };
  return (
    <Text
      label={t('studio.library.player')}
      placeholder={t('studio.library.any-name')}
      value={filter.player ?? ''}
      onChange={(player) => onChange(player ? { ...filter, player } : nobody)}
    />
  );
}

function OtherFields({ Text, filter, onChange, children }: FieldsProps & { children?: ComponentChildren }) {
  const options = (ids: Record<string, string>) => [
    { value: '', label: t('studio.library.all') },
    ...Object.entries(ids).map(([value, id]) => ({ value, label: t(id) })),
  ];
  const field = (name: keyof Filter) => ({
    value: filter[name] ?? '',
    onChange: (value: string) => onChange({ ...filter, [name]: value }),
  });
  return (
    <>
      <SelectField
        {...field('side')}
        label={t('studio.library.side')}
        value={seatOf(filter.side)}
        options={options(sideIds)}
        disabled={!filter.player && !filter.side}
      />
      <SelectField
        {...field('result')}
        label={t('studio.library.result')}
        options={options(resultIds).filter(({ value }) => Boolean(filter.player) || !needsPlayer(value))}
      />
      {children}
      <Text {...field('since')} label={t('studio.library.since')} placeholder="2024" />
      <Text {...field('until')} label={t('studio.library.until')} placeholder="2024-12-31" />
      <Text
        {...field('event')}
        label={t('studio.library.event')}
        placeholder={t('studio.library.any-name')}
      />
      <SelectField {...field('origin')} label={t('studio.library.origin')} options={options(originIds)} />
    </>
  );
}

const typingPause = 400;

/** Tells of its text once the typing pauses. */
function PatientField({ value, onChange, ...field }: ComponentProps<typeof TextField>) {
  const [typed, setTyped] = useState<string>();
  const tell = useRef(onChange);
  tell.current = onChange;
  useEffect(() => {
    if (typed === undefined) return undefined;
    const timer = setTimeout(() => {
      tell.current(typed);
      setTyped(undefined);
    }, typingPause);
    return () => clearTimeout(timer);
  }, [typed]);
  return <TextField {...field} value={typed ?? value} onChange={setTyped} />;
}
