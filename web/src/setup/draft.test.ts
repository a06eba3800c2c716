import { expect, test, vi } from 'vitest';
import type { CatalogGame } from '../api';
import { savedDraft, setupOf, specOf } from './draft';

vi.hoisted(() => vi.stubGlobal('location', { origin: '' }));

test('a spec names only the options that differ from their defaults', () => {
  const options = [
    { name: 'size', default: '15' },
    { name: 'k', default: '5' },
  ];
  const game = { name: 'gomoku', options } as CatalogGame;
  expect(specOf(game, { size: '15', stale: '1' })).toBe('gomoku');
  expect(specOf(game, { k: '6', size: '19' })).toBe('gomoku:size=19,k=6');
});

test('a spec leaves out the options and the values that do not apply', () => {
  const options: CatalogGame['options'] = [
    { name: 'k', default: '5' },
    { name: 'gap', default: '1', needs: { k: '5' } },
    { name: 'rule', default: 'free', values: ['free', 'caro'], value_needs: { caro: { k: '5' } } },
  ];
  const game = { name: 'row', options } as CatalogGame;
  expect(specOf(game, { gap: '2', rule: 'caro' })).toBe('row:gap=2,rule=caro');
  expect(specOf(game, { gap: '2', rule: 'caro', k: '4' })).toBe('row:k=4');
});

test('a series brings a clock, and is dropped where three play', () => {
  const draft = { ...savedDraft.value, series: 4, seconds: '0' };
  expect(setupOf(draft, 'cube', 2, [])).toMatchObject({ series: 4, clock: '5m', players: { length: 2 } });
  expect(setupOf(draft, 'cube', 3, [])).toMatchObject({
    series: undefined,
    clock: undefined,
    players: { length: 3 },
  });
});
