import { readFileSync } from 'node:fs';
import { expect, expectNoViolations, test } from './support/test';

test('the host runs a Swiss over the board', async ({ page, context }) => {
  const press = (name: string | RegExp) => page.getByRole('button', { name }).click();
  const show = (name: string) => page.getByRole('radio', { name }).check();
  await page.goto('/club/events');
  await page.getByRole('link', { name: 'New event' }).click();
  await page.getByLabel('Name of the event').fill('Spring');
  await page.getByLabel('Players').fill('1. Ana\n2. Bo\n3. <b>Cy</b>\n4. Di\n5. Ed\n');
  await page.getByLabel('Rounds').fill('2');
  await press('Make the event');
  await press('Pair round 1');
  await expect(page.getByText('Ed has a bye')).toBeVisible();

  const [screen] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'Project' }).click(),
  ]);
  await expect(screen.getByRole('row').nth(1)).toHaveText('1Ana<b>Cy</b>');
  await page.bringToFront();

  await press('Board 1: Enter');
  await press('<b>Cy</b> wins');
  await press('Board 1: 0 – 1');
  await page.getByLabel('Discs of Ana').fill('40');
  await page.getByLabel('Discs of <b>Cy</b>').fill('24');
  await expectNoViolations(page);
  await press('Save');
  await press('Board 2: Enter');
  await press('Bo is absent');

  await show('Manage');
  await press(/Withdraw ?: Bo/);
  await expect(page.getByText('withdrawn')).toBeVisible();
  await show('Pairings');
  await press('Pair round 2');
  for (const board of [1, 2]) {
    await press(`Board ${board}: Enter`);
    await press('Draw');
  }
  await press('Final standings');
  await expect(page.getByRole('row').nth(1)).toContainText('Ana 1½');
  await show('Cross table');
  await expect(page.getByRole('row').last()).toHaveText(/^5Bo withdrawn0\dw −/);

  const [file] = await Promise.all([page.waitForEvent('download'), press('Standings as CSV')]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('\n1,Ana,1.5,');
  await expect(screen.getByText('Finished')).toBeVisible();
});
