import type { Option } from '../api';
import { NumberField, SelectField } from '../components/fields';
import { t } from '../shell/words';
import { applicable, labelOf } from './options';

interface Props {
  options: Option[];
  values: Record<string, string>;
  onChange: (values: Record<string, string>) => void;
}

/** A field for each of a game's options that applies. */
export function GameOptions({ options, values, onChange }: Props) {
  return (
    <div class="setup-fields">
      {applicable(options, values).map((option) => (
        <OptionField
          key={option.name}
          option={option}
          value={option.value}
          onChange={(value) => onChange({ ...values, [option.name]: value })}
        />
      ))}
    </div>
  );
}

function OptionField({
  option,
  value,
  onChange,
}: {
  option: Option;
  value: string;
  onChange: (value: string) => void;
}) {
  const range = { min: option.least, max: option.most };
  if (option.name === 'size') {
    const [columns = '', rows = columns] = value.split('x');
    return (
      <>
        <NumberField
          {...range}
          label={t('web.option.columns')}
          value={columns}
          onChange={(next) => onChange(`${next}x${rows}`)}
        />
        <NumberField
          {...range}
          label={t('web.option.rows')}
          value={rows}
          onChange={(next) => onChange(`${columns}x${next}`)}
        />
      </>
    );
  }
  const field = { label: labelOf(option.name), value, onChange };
  if (!option.values) return <NumberField {...field} {...range} />;
  return (
    <SelectField {...field} options={option.values.map((word) => ({ value: word, label: labelOf(word) }))} />
  );
}
