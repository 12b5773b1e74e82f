import type { Page } from '@playwright/test';
import { AS_ADMIN, expect, expectAccessible, PHONE, test } from './site';

const confirm = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

test('an admin finds one of two namesakes, and renames, suspends, resets and erases them', async ({ site, visit }) => {
  await site.newPlayer('Perpetua');
  const { client, ...player } = await site.newPlayer('Perpetua');
  const page = await visit('/admin', { ...AS_ADMIN, ...PHONE });
  const rows = page.getByRole('list', { name: 'Players' }).getByRole('listitem');
  const manage = async (name: string): Promise<void> => {
    await rows.getByRole('button', { name: /^Manage/ }).click();
    await page.getByRole('menuitem', { name }).click();
  };
  await page.getByLabel('Search players').fill('perpet');
  await expect(rows).toHaveText([/^Perpetua #/, /^Perpetua #/]);
  await expectAccessible(page);
  await page.getByLabel('Search players').fill(`#${player.id.slice(-6)}`);
  await expect(rows).toHaveCount(1);

  await manage('Rename');
  await page.getByLabel('New name').fill('Quilla');
  await confirm(page, 'Rename');
  await expect(rows).toContainText('Quilla');
  const theirs = await visit('/', { player, expectedErrors: /status of 4(01|03|10)/ });
  await expect(theirs.getByRole('button', { name: 'Account: Quilla' })).toBeVisible();

  await manage('Suspend');
  await confirm(page, 'Suspend');
  await expect(rows).toContainText('Suspended');
  await theirs.reload();
  await expect(theirs.getByText('Your account is suspended')).toBeVisible();
  await manage('Lift the suspension');
  await expect(rows).not.toContainText('Suspended');
  await theirs.reload();
  await expect(theirs.getByRole('button', { name: 'Account: Quilla' })).toBeVisible();
  await expect(theirs.getByText('Your account is suspended')).toBeHidden();

  await manage('Issue a reset link');
  const link = await page.getByLabel('Reset link', { exact: true }).inputValue();
  await expect(page.getByRole('dialog')).toContainText('This link works only on this computer');
  await confirm(page, 'Close');
  await theirs.goto(link);
  await expect(theirs.getByText(/^This link is for Quilla/)).toBeVisible();

  await manage('Erase');
  await confirm(page, 'Erase');
  await expect(page.getByText('No player matches')).toBeVisible();
  await expect(theirs.getByText('You have been signed out on this device')).toBeVisible();
  await expect(client.players.me()).rejects.toMatchObject({ status: 401 });
});

test("an admin sees a new key's token once, and revokes it", async ({ site, visit }) => {
  const page = await visit('/admin/keys', AS_ADMIN);
  await page.getByLabel('Who or what it is for').fill('The club notebook');
  await page.getByRole('button', { name: 'Create the key' }).click();
  const token = await page.getByLabel('Token', { exact: true }).inputValue();
  const { keys } = site.admin.with({ token });
  expect(await keys.me()).toMatchObject({ role: 'analyst' });
  await confirm(page, 'Close');
  await expectAccessible(page);
  expect(await page.content()).not.toContain(token);

  const revoke = page.getByRole('button', { name: 'Revoke The club notebook' });
  await revoke.click();
  await confirm(page, 'Revoke');
  await expect(revoke).toBeHidden();
  await expect(keys.me()).rejects.toMatchObject({ status: 401 });
});
