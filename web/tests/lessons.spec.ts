import { button, clickMoves, heading } from './support/game';
import { expect, expectAccessible, test } from './support/test';

test('a lesson is reached from home, missed and then done, and the progress is kept @site', async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Learn to play' }).click();
  const course = page.getByRole('region', { name: 'Reversi and Othello' });
  await course.getByRole('link', { name: 'Begin' }).click();
  await expect(heading(page, 'Trap and flip')).toBeVisible();

  await clickMoves(page, 'b4');
  await expect(heading(page, 'Not quite.')).toBeVisible();
  await button(page, 'Try again').click();
  await clickMoves(page, 'b5');
  await expect(heading(page, 'Well done!')).toBeVisible();
  await page.getByRole('link', { name: 'Next lesson' }).click();
  await expect(heading(page, 'Every direction')).toBeVisible();

  await page.getByRole('link', { name: 'Lessons' }).click();
  await expect(course).toContainText('Lessons done: 1 of 8.');
  await expectAccessible(page);
});
