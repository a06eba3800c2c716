import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const folders = (process.env.PATH ?? '').split(delimiter);

function onPath(...names: string[]): string | undefined {
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The browser that PARLOR_CHROMIUM names, or else the first on PATH. */
export const chromiumPath =
  process.env.PARLOR_CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome');

export const firefoxPath = onPath('firefox-esr', 'firefox');

export const noChromium = 'there is no chromium on PATH, and PARLOR_CHROMIUM names none';
