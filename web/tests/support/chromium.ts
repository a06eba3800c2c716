import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const names = ['chromium', 'chromium-browser', 'google-chrome'];
const folders = (process.env.PATH ?? '').split(delimiter);

/** The browser that PARLOR_CHROMIUM names, or else the first on PATH. */
export const chromiumPath =
  process.env.PARLOR_CHROMIUM ??
  names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));

export const noChromium = 'there is no chromium on PATH, and PARLOR_CHROMIUM names none';
