import { remembered } from './store';

export interface Settings {
  theme: 'system' | 'light' | 'dark';
  contrast: 'system' | 'normal' | 'high';
  motion: 'system' | 'full' | 'reduced';
  /** When a move takes a second tap or click. */
  confirm: 'touch' | 'always' | 'never';
  sound: boolean;
  /** Whether letters and signs are commands. They get in the way of dictation. */
  shortcuts: boolean;
  /** Empty to follow the browser. */
  language: string;
}

export const settings = remembered<Settings>('settings', {
  theme: 'system',
  contrast: 'system',
  motion: 'system',
  confirm: 'touch',
  sound: true,
  shortcuts: true,
  language: '',
});

const wantsContrast = matchMedia('(prefers-contrast: more)');
const forcesColours = matchMedia('(forced-colors: active)');
const wantsStillness = matchMedia('(prefers-reduced-motion: reduce)');

export function motionIsReduced(): boolean {
  const { motion } = settings.value;
  return motion === 'system' ? wantsStillness.matches : motion === 'reduced';
}

function contrastIsHigh(): boolean {
  const { contrast } = settings.value;
  return forcesColours.matches || (contrast === 'system' ? wantsContrast.matches : contrast === 'high');
}

/** Keeps the settings on the root element, where the style sheets read them. */
export function applySettings(): void {
  const apply = () => {
    const { dataset } = document.documentElement;
    dataset.theme = settings.value.theme;
    dataset.contrast = contrastIsHigh() ? 'high' : 'normal';
    dataset.motion = motionIsReduced() ? 'reduced' : 'full';
  };
  settings.watch(apply);
  for (const query of [wantsContrast, forcesColours, wantsStillness]) query.addEventListener('change', apply);
}
