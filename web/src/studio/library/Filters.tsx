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

const fields = ['game', 'player', 'result', 'since', 'until', 'origin'] as const;

export function filterIn(query: URLSearchParams): Filter {
  return Object.fromEntries(fields.flatMap((name) => (query.get(name) ? [[name, query.get(name)]] : [])));
}

/** A win or a loss is someone's. */
function needsPlayer(result = ''): boolean {
  return result === 'win' || result === 'loss';
}

/** On a phone, all but the player's name are behind a button. */
export function Filters({ filter, onChange }: { filter: Filter; onChange: (filter: Filter) => void }) {
  const [open, setOpen] = useState(false);
  const moreId = useId();
  const options = (ids: Record<string, string>) => [
    { value: '', label: t('studio.library.all') },
    ...Object.entries(ids).map(([value, id]) => ({ value, label: t(id) })),
  ];
  const setPlayer = (player: string) =>
    onChange({ ...filter, player, result: !player && needsPlayer(filter.result) ? '' : filter.result });
  return (
    <div class="filters" role="search" data-open={open}>
      <PatientField
        label={t('studio.library.player')}
        placeholder={t('studio.library.any-name')}
        value={filter.player}
        onChange={setPlayer}
      />
      <Button icon="settings" aria-expanded={open} aria-controls={moreId} onClick={() => setOpen(!open)}>
        {t('studio.library.filters')}
      </Button>
      <div id={moreId} class="more-filters">
        <GameField
          value={filter.game ?? ''}
          none={t('studio.library.all')}
          onChange={(game) => onChange({ ...filter, game })}
        />
        <SelectField
          label={t('studio.library.result')}
          value={filter.result ?? ''}
          options={options(resultIds).filter(({ value }) => Boolean(filter.player) || !needsPlayer(value))}
          onChange={(result) => onChange({ ...filter, result })}
        />
        <PatientField
          label={t('studio.library.since')}
          placeholder="2024"
          value={filter.since}
          onChange={(since) => onChange({ ...filter, since })}
        />
        <PatientField
          label={t('studio.library.until')}
          placeholder="2024-12-31"
          value={filter.until}
          onChange={(until) => onChange({ ...filter, until })}
        />
        <SelectField
          label={t('studio.library.origin')}
          value={filter.origin ?? ''}
          options={options(originIds)}
          onChange={(origin) => onChange({ ...filter, origin: origin ? (origin as Origin) : undefined })}
        />
      </div>
    </div>
  );
}

const typingPause = 400;

/** Tells of its text once the typing pauses. */
function PatientField({
  value = '',
  onChange,
  ...field
}: {
  label: string;
  placeholder: string;
  value?: string;
  onChange: (text: string) => void;
}) {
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
