import type { Words } from '../api';
import { Store } from './store';

/** The files of internal/core/words/text that the page takes its sentences from. */
export const areas = [
  'web',
  'studio',
  'studies',
  'game',
  'opening',
  'coach',
  'deepen',
  'member',
  'arbiter',
  'live',
  'offer',
  'rating',
  'training',
  'drill',
];

export const words = new Store<Words>({ language: 'en', languages: [], messages: {} });

/** The sentence with this id, its arguments filled in. The argument Count picks the plural form. */
export function t(id: string, args: Record<string, string | number> = {}): string {
  const template = words.value.messages[id] ?? id;
  const text = typeof template === 'string' ? template : pluralForm(template, Number(args.Count));
  return text.replace(/\{\{\s*\.(\w+)\s*\}\}/g, (_, name: string) => String(args[name] ?? ''));
}

function pluralForm({ one, other = '' }: Record<string, string>, count: number): string {
  return one !== undefined && new Intl.PluralRules(words.value.language).select(count) === 'one'
    ? one
    : other;
}
