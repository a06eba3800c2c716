import { SelectField } from '../components/fields';
import { site } from '../shell/site';
import { t } from '../shell/words';

interface Props {
  /** A spec, whose options are not shown. */
  value: string;
  /** Names the choice of no game, where that is one. */
  none?: string;
  help?: string;
  onChange: (name: string) => void;
}

export function nameIn(spec: string): string {
  return spec.split(':')[0] ?? '';
}

export function GameField({ value, none, ...field }: Props) {
  const games = site.value.games.map(({ name, title }) => ({ value: name, label: title }));
  const options = none ? [{ value: '', label: none }, ...games] : games;
  return <SelectField {...field} label={t('web.setup.game')} value={nameIn(value)} options={options} />;
}
