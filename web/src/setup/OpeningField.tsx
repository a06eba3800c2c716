import type { OpeningRule } from '../api';
import { Choice } from '../components/fields';
import { t } from '../shell/words';

interface Props {
  rules: OpeningRule[];
  value: string;
  onChange: (name: string) => void;
}

/** A free opening, and then each rule. */
export function openingOptions(rules: OpeningRule[]) {
  return [
    { value: '', label: t('opening.free') },
    ...rules.map(({ name, title }) => ({ value: name, label: title })),
  ];
}

/** The choice of an opening rule, for a game that has any. */
export function OpeningField({ rules, value, onChange }: Props) {
  const rule = rules.find(({ name }) => name === value);
  if (rules.length === 0) return null;
  return (
    <Choice
      label={t('opening.label')}
      help={rule?.about}
      value={rule?.name ?? ''}
      options={openingOptions(rules)}
      onChange={onChange}
    />
  );
}
