import { test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { chromiumPath } from './browsers';

test('the static site is built, unless PARLOR_SITE names one', () => {
  if (process.env.PARLOR_SITE || !chromiumPath) return;
  execFileSync(join(import.meta.dirname, '../../../packaging/build'), ['site'], { stdio: 'inherit' });
});
