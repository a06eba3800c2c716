import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromiumPath, noChromium } from './browsers';

/** Builds the binary, with the bundle as it stands, unless PARLOR_BINARY names one. */
export default function build(): (() => void) | undefined {
  if (!chromiumPath && process.env.CI === 'true') throw new Error(noChromium);
  if (!chromiumPath) console.log(`Skipping the browser tests: ${noChromium}.`);
  if (!chromiumPath || process.env.PARLOR_BINARY) return undefined;

  const folder = mkdtempSync(join(tmpdir(), 'parlor-build-'));
  const binary = (process.env.PARLOR_BINARY = join(folder, 'parlor'));
  execFileSync('go', ['build', '-o', binary, './cmd/parlor'], {
    cwd: join(import.meta.dirname, '../../..'),
    stdio: 'inherit',
  });
  return () => rmSync(folder, { recursive: true });
}
