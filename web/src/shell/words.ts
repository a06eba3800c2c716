import { Store } from './store';

type Template = string | Partial<Record<Intl.LDMLPluralRule, string>>;

/** One language's sentences, as the server hands them over. */
export interface Words {
  language: string;
  languages: string[];
  messages: Record<string, Template>;
}

export const words = new Store<Words>({ language: 'en', languages: [], messages: {} });

/** The sentence with this id, its arguments filled in. The argument Count picks the plural form. */
export function t(id: string, args: Record<string, string | number> = {}): string {
  const template = words.value.messages[id] ?? id;
  const text = typeof template === 'string' ? template : pluralForm(template, Number(args.Count));
  return text.replace(/\{\{\s*\.(\w+)\s*\}\}/g, (_, name: string) => String(args[name] ?? ''));
}

function pluralForm(forms: Exclude<Template, string>, count: number): string {
  return forms[new Intl.PluralRules(words.value.language).select(count)] ?? forms.other ?? '';
}

/** A day and time, as the chosen language writes them. */
export function formatDate(date: string): string {
  return new Date(date).toLocaleString(words.value.language, { dateStyle: 'medium', timeStyle: 'short' });
}

/** Loads a language's sentences; with none named, the browser's. */
export async function loadWords(language: string): Promise<void> {
  const response = await fetch(`/api/v1/words?lang=${language}`);
  words.set((await response.json()) as Words);
  document.documentElement.lang = words.value.language;
}
