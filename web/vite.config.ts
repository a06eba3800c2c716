import { defineConfig } from 'vite';
import { site } from './vite.site.ts';

export default defineConfig(({ mode }) => ({
  ...(mode === 'site' && site()),
  build: {
    outDir: '../internal/ui/web/dist',
    emptyOutDir: true,
    // The content policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The first versions that know light-dark(), on which the themes are built.
    target: ['chrome123', 'firefox120', 'safari17.5'],
  },
}));
