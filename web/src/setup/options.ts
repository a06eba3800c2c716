import type { Option } from '../api';
import { gameOf } from '../shell/site';
import { t } from '../shell/words';

// An option or a value that has no sentence here is shown as it is written in a spec.
const labelIds: Record<string, string> = {
  size: 'web.option.size',
  k: 'web.option.k',
  rule: 'web.option.rule',
  handicap: 'web.option.handicap',
  players: 'web.option.players',
  neutrals: 'web.option.neutrals',
  layout: 'web.option.layout',
  freestyle: 'web.option.freestyle',
  standard: 'web.option.standard',
  caro: 'web.option.caro',
  caro6: 'web.option.caro6',
  renju: 'game.title.renju',
  random: 'web.option.random',
  hard: 'web.option.hard',
};

export function labelOf(word: string): string {
  const id = labelIds[word];
  return id ? t(id) : word;
}

/** The options that apply beside the chosen values, each with the values that it may then take, and the one that it has. */
export function applicable(
  options: Option[],
  chosen: Record<string, string>,
): (Option & { value: string })[] {
  const valueOf = (name: string) =>
    chosen[name] ?? options.find((option) => option.name === name)?.default ?? '';
  const met = (needs = {}) => Object.entries(needs).every(([name, value]) => valueOf(name) === value);
  return options
    .filter(({ needs }) => met(needs))
    .map((option) => {
      const values = option.values?.filter((value) => met(option.value_needs?.[value]));
      const value = valueOf(option.name);
      return { ...option, values, value: !values || values.includes(value) ? value : option.default };
    });
}

/** A game's spec in words: its title, and a phrase for each option that it changes. */
export function describeSpec(spec: string): { title: string; options: string[] } {
  const [name = '', options] = spec.split(':');
  return {
    title: gameOf(name)?.title ?? name,
    options: options?.split(',').map(describeOption) ?? [],
  };
}

function describeOption(setting: string): string {
  const [option = '', value = ''] = setting.split('=');
  if (option !== 'size') return t('web.option.setting', { Option: labelOf(option), Value: labelOf(value) });
  const [columns = '', rows = columns] = value.split('x');
  return `${columns} × ${rows}`;
}
