import { expect, type Page } from '@playwright/test';

export const password = 'three green marbles';

/** Makes the page's visitor a member, and loads the club's first screen. */
export async function signUp(page: Page, name: string): Promise<void> {
  await expect(await page.request.post('/api/v1/members', { data: { name, password } })).toBeOK();
  await page.goto('/club');
}
