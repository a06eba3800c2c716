// What `packaging/build site` adds to the page's build. It has put the program and its files in built/.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { runnerImport, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import type * as prepared from './src/site/prepared';
import { run } from './src/site/program.ts';

/** A file server sets no policy, so the page carries its own. */
const policy =
  "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'";

const page: Plugin = {
  name: 'parlor-site',
  async buildStart() {
    runInThisContext(readFileSync('built/wasm_exec.js', 'utf8'));
    const program = await run(readFileSync('built/files/parlor.wasm'), {});
    const { prepare } = (await runnerImport<typeof prepared>('./src/site/prepared.ts')).module;
    mkdirSync('built/answers', { recursive: true });
    for (const language of readdirSync('../internal/core/words/text')) {
      writeFileSync(`built/answers/${language}.json`, JSON.stringify(await prepare(program, language)));
    }
  },
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html
        .replace('/src/main.tsx', '/src/site/main.ts')
        .replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${policy}" /><title>`),
  },
};

export const site = (): UserConfig => ({
  base: './',
  worker: { format: 'es' },
  plugins: [
    page,
    VitePWA({
      // The hosted page has the same one, in public/.
      manifest: false,
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*'],
        maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
        // The first visit can then go offline without a reload.
        clientsClaim: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
