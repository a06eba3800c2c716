import { expect, test } from 'vitest';
import { t, words } from './words';

const messages = { greeting: 'Hello, {{.Name}}', games: { one: 'a game', other: '{{ .Count }} games' } };

test('an argument is text, and never a template or a pattern', () => {
  words.set({ language: 'en', languages: [], messages });
  expect(t('greeting', { Name: '{{.Count}} $&', Count: 1 })).toBe('Hello, {{.Count}} $&');
});

test.each([
  ['en', 1, 'a game'],
  ['en', 0, '0 games'],
  ['ja', 1, '1 games'],
])('%s picks the plural form for %i', (language, Count, want) => {
  words.set({ language, languages: [], messages });
  expect(t('games', { Count })).toBe(want);
});
