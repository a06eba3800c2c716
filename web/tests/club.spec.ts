import type { Page } from '@playwright/test';
import { password } from './support/club';
import { clickMoves, listedMoves, openRoom } from './support/game';
import { expect, expectNoViolations, test } from './support/test';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();

test('a pupil joins by a code, loses the password, is suspended and leaves', async ({ page, visitor }) => {
  await page.goto('/club/host');
  await page.getByLabel('Club code').fill('room twelve');
  await press(page, 'Set the code');
  await expect(page.getByText('Only those who know the code can join.')).toBeVisible();

  const pupil = await visitor();
  await openRoom(pupil, { game: 'tictactoe' });
  await clickMoves(pupil, 'b2');
  await expect(listedMoves(pupil)).toHaveCount(1);
  await pupil.getByRole('link', { name: 'Club' }).click();
  await pupil.getByRole('link', { name: 'Join the club' }).click();
  await pupil.getByLabel('Club code').fill('Room Twelve');
  await pupil.getByLabel('Name').fill('Ana María');
  await pupil.getByLabel('Password').fill(password);
  await expectNoViolations(pupil);
  await press(pupil, 'Join the club');
  await pupil.getByRole('link', { name: 'Account of Ana María' }).click();
  await pupil.getByLabel('Name of a new bot').fill('Robo');
  await press(pupil, 'Make a bot');
  await expect(pupil.getByLabel('Token', { exact: true })).toHaveValue(/^parlor-/);
  await press(pupil, 'Close');
  await press(pupil, 'Sign out');
  await pupil.getByLabel('Name', { exact: true }).fill('ana maria');
  await pupil.getByLabel('Password', { exact: true }).fill('I forget');
  await press(pupil, 'Sign in');
  await expect(pupil.getByRole('alert')).toHaveText('The name or the password is wrong.');

  await page.getByLabel('Find by name').fill('ana');
  await press(page, 'Reset link');
  await pupil.goto(await page.getByRole('dialog').getByRole('textbox').inputValue());
  await pupil.getByLabel('New password').fill('four red marbles');
  await press(pupil, 'Set the password');
  await pupil.getByRole('link', { name: 'Account of Ana María' }).click();
  await pupil.getByRole('link', { name: 'Profile' }).click();
  await expect(pupil.locator('.game-cards > li')).toHaveCount(1);

  await press(page, 'Close');
  await page.getByRole('group', { name: 'Ana María' }).getByRole('button', { name: 'Suspend' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Suspend' }).click();
  await expect(page.getByRole('button', { name: 'Lift suspension' })).toBeVisible();
  await expectNoViolations(page);
  await pupil.goto('/club/account');
  await expect(pupil.getByRole('alert')).toContainText('The host has suspended your account.');
  const saving = pupil.waitForEvent('download');
  await pupil.getByRole('button', { name: /^JSONL/ }).click();
  expect((await saving).suggestedFilename()).toBe('parlor.jsonl');
  await press(pupil, 'Delete account');
  await pupil.getByRole('dialog').getByLabel('Password').fill('four red marbles');
  await press(pupil, 'Delete for good');
  await expect(pupil).toHaveURL('/');
  await page.getByLabel('Find by name').fill('');
  await expect(page.getByText('0 members')).toBeVisible();
});
