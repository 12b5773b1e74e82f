import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { ADMIN_TOKEN, AS_ADMIN, expect, expectAccessible, test } from './site';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Analytics' }).getByRole('link', { name });

async function signIn(page: Page, token: string): Promise<void> {
  await page.getByLabel(/admin token$/i).fill(token);
  await button(page, 'Sign in').click();
}

test('an import is sent once, and outlasts a revoked key, a change of tab and the browser', async ({ site, visit }) => {
  const newKey = (role: 'admin' | 'analyst', name: string) =>
    site.admin.call((http) => http.POST('/v1/keys', { body: { role, name } }));
  const [analyst, revoked, admin] = [
    await newKey('analyst', 'Al'),
    await newKey('admin', 'Rex'),
    await newKey('admin', 'Ida'),
  ];
  const page = await visit('/analytics/import', { key: { ...analyst, role: 'analyst' }, expectedErrors: /401/ });
  await expect(page.getByText("This needs an admin's key")).toBeVisible();
  await signIn(page, revoked.token);

  const games = `[Date "1931"]\n\n1. f5 d6 1-0\n\n${'[Date "1931"]\n\n1. f5 a1 1-0\n\n'.repeat(12)}`;
  const chooseFile = (name: string) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(games) });
  await chooseFile('once.pgn');
  await site.admin.call((http) => http.DELETE('/v1/keys/{id}', { params: { path: { id: revoked.id } } }));
  await expect(page.getByText("The server does not accept your admin's key any more")).toBeVisible();
  await signIn(page, admin.token);

  // The second click comes after the upload has been answered, as it does with a small file.
  const sendButton = await button(page, 'Import').boundingBox();
  await button(page, 'Import').click();
  const card = (from: Page, name: string) => from.getByRole('article').filter({ hasText: name });
  await expect(card(page, 'once.pgn')).toBeVisible();
  await page.mouse.click(sendButton.x + 20, sendButton.y + 10);

  let release: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/v1/imports?dryRun=*', (route) => held.then(() => route.continue()));
  await chooseFile('slow.pgn');
  await button(page, 'Import').dblclick();
  await tab(page, 'Log').click();
  await tab(page, 'Import').click();
  await expect(page.getByText('Uploading.')).toBeVisible();
  release();
  await expect(card(page, 'slow.pgn')).toContainText('0 games imported, 1 already there');

  const other = await visit('/analytics/import', AS_ADMIN);
  await expect(card(other, 'once.pgn')).toContainText(/by .?Ida.*1 game imported.*Rejected: 12/);
  await card(other, 'once.pgn').getByRole('button', { name: 'Show more' }).click();
  await expect(card(other, 'once.pgn')).toContainText('game 13');
  await expect(card(other, 'slow.pgn')).toHaveCount(1);

  await tab(page, 'SQL').click();
  const editor = page.getByRole('textbox').first();
  await editor.fill('SELECT 1931 AS typed');
  await site.admin.call((http) => http.DELETE('/v1/keys/{id}', { params: { path: { id: admin.id } } }));
  await editor.press('Control+Enter');
  await expect(page.getByText('does not accept your')).toBeVisible();
  await expectAccessible(page);
  await signIn(page, ADMIN_TOKEN);
  await expect(page.getByText('does not accept your')).toBeHidden();
  await editor.press('Control+Enter');
  await expect(page.getByRole('cell', { name: /^1,?931$/ })).toBeVisible();
});

test('an archive is checked, and then read in the encoding that is chosen', async ({ visit }) => {
  const page = await visit('/analytics/import', { ...AS_ADMIN, expectedErrors: /400/ });
  const buffer = gzipSync(Buffer.from('[Black "\xc8\xe2\xe0\xed"]\n[Date "1932"]\n\n1. f5 d6 1-0\n', 'latin1'));
  await page.locator('input[type=file]').setInputFiles({ name: 'kazan.pgn.gz', mimeType: 'application/gzip', buffer });
  await page.getByLabel('Dry run').check();
  await button(page, 'Check').click();
  const card = page.getByRole('article').filter({ hasText: 'kazan.pgn.gz' }).first();
  await expect(card).toContainText(/1 game to import.*Not in Unicode: 1.*Read as windows-1252, which is a guess/);

  const field = page.getByRole('combobox', { name: 'Encoding' });
  await field.fill('russian');
  await button(page, 'Check').click();
  await expect(page.getByRole('alert')).toContainText('must be the name of an encoding');
  await field.fill('125');
  await page.getByRole('option', { name: 'windows-1251' }).click();
  await button(page, 'Check').click();
  await expect(card).toContainText('Read as windows-1251, as you asked.');
  await expectAccessible(page);

  await page.getByLabel('Dry run').uncheck();
  await button(page, 'Import').click();
  await expect(card).toContainText(/void its games as misread.*import_batch is [\da-f-]{36}/);
});

test('Download offers only the formats that hold the game, and says why not the others', async ({ site, visit }) => {
  const { client } = await site.newPlayer('Ada');
  const { state } = await client.games.create({ variant: 'anti', seat: 'black' });
  await client.games.join(state.id, { seat: 'white' });
  const page = await visit(`/games/${state.id}`);
  await button(page, 'Download').click();
  await expect(page.getByRole('menuitem')).toHaveText([
    /^JSON.*Outflank server/,
    /^GGF.*engines/,
    /^Picture/,
    /^Show on/,
  ]);
  await expect(page.getByRole('menu')).toContainText(/PGN, SGF.* cannot hold the rule “anti”/);
  const saving = page.waitForEvent('download');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  expect((await saving).suggestedFilename()).toBe(`${state.id}.ggf`);
});
