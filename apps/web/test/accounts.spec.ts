import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, square, test, type Site } from './site';

const PASSWORD = 'correct horse';
const REFUSED = { expectedErrors: /status of 4/ };

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const menuOf = (page: Page) => page.getByRole('button', { name: /^Account/ });

async function choose(page: Page, name: string): Promise<void> {
  await menuOf(page).click();
  await page.getByRole('menuitem', { name, exact: true }).click();
}

async function signIn(page: Page, username: string, password = PASSWORD): Promise<void> {
  await field(page, 'Username').fill(username);
  await field(page, 'Password').fill(password);
  await field(page, 'Password').press('Enter');
}

async function newLogin(site: Site, name: string) {
  const { client, ...player } = await site.newPlayer(name);
  const login = { username: `${name}-login`, password: PASSWORD };
  await client.accounts.setLogin(login);
  return { client, player, login };
}

test('a guest keeps their games with a login, and finds their seat on a second device', async ({ site, visit }) => {
  await newLogin(site, 'Taken');
  const { client, ...player } = await site.newPlayer('Guest 4711');
  const { id } = (await client.games.create({ seat: 'black', listed: false })).state;
  await client.games.join(id);
  const laptop = await visit('/', { player, ...REFUSED });
  await button(laptop, 'Keep your games with a login').click();
  await field(laptop, 'Your name').fill('Imogen');
  await expect(field(laptop, 'Password')).toHaveAttribute('autocomplete', 'new-password');
  await signIn(laptop, 'TAKEN-login');
  await expect(field(laptop, 'Username')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(laptop);
  await signIn(laptop, 'imogen');
  await expect(laptop.getByRole('dialog')).toBeHidden();
  await expect(button(laptop, 'Keep your games with a login')).toBeHidden();

  const phone = await visit('/', { player: await site.newPlayer('Passer-by'), ...PHONE, ...REFUSED });
  await choose(phone, 'Sign in');
  await expect(phone.getByRole('dialog')).toContainText('plays as the guest Passer-by, and forgets them');
  await signIn(phone, 'imogen', 'wrong horse');
  await expect(phone.getByText('The username or the password is wrong.')).toBeVisible();
  await button(phone, 'Show what is typed').tap();
  await expect(field(phone, 'Password')).toHaveAttribute('type', 'text');
  await signIn(phone, 'Imogen');
  await phone.getByRole('list', { name: 'My games' }).getByRole('link').click();
  await square(phone, 'f5').tap();
  await expect(phone.getByRole('list', { name: 'Players' })).toContainText(`Imogen #${player.id.slice(-6)}`);
  await expect.poll(async () => (await client.games.get(id)).ply).toBe(1);
});

test('the invitation follows a game, and stays dismissed', async ({ site, visit }) => {
  const { client, ...player } = await site.newPlayer('Jonas');
  const { id } = (await client.games.create({ seat: 'black' })).state;
  await client.games.join(id);
  const page = await visit(`/games/${id}`, { player });
  const invitation = button(page, 'Keep your games with a login');
  await square(page, 'f5').click();
  await expect(square(page, 'd6')).toBeEnabled();
  await expect(invitation).toBeHidden();
  await client.games.resign(id);
  await expect(invitation).toBeVisible();
  await button(page, 'Dismiss the invitation').click();
  await page.goto('/');
  await expect(page.getByRole('list', { name: 'My games' })).toBeVisible();
  await expect(invitation).toBeHidden();
});

test('other tabs follow a sign-in and a sign-out, which ends the token', async ({ site, visit }) => {
  const { client, login } = await newLogin(site, 'Kasia');
  await client.games.create({ seat: 'black', listed: false, name: 'Only for Kasia' });
  const first = await visit('/', REFUSED);
  const second = await first.context().newPage();
  await second.goto('/');
  await choose(first, 'Sign in');
  await signIn(first, login.username);
  await expect(second.getByRole('list', { name: 'My games' })).toContainText('Only for Kasia');
  expect((await client.accounts.sessions()).sessions).toHaveLength(2);
  await choose(first, 'Sign out');
  await expect(menuOf(second)).toHaveAccessibleName('Account');
  await expect(second.getByText('Only for Kasia')).toHaveCount(0);
  await expect.poll(async () => (await client.accounts.sessions()).sessions).toHaveLength(1);
});

test('a device whose session was ended says so, and makes no guest', async ({ site, visit }) => {
  const { client, player, login } = await newLogin(site, 'Lorcan');
  const { id } = (await client.games.create({ seat: 'black' })).state;
  await client.games.join(id);
  const phone = await visit(`/games/${id}`, { ...PHONE, ...REFUSED });
  const registrations = [];
  phone.on('request', (sent) => sent.url().endsWith('/v1/players') && registrations.push(sent));
  await choose(phone, 'Sign in');
  await signIn(phone, login.username);
  await expect(square(phone, 'f5')).toBeEnabled();

  const laptop = await visit('/account', { player });
  const sessions = laptop.getByRole('region', { name: 'Sessions' }).getByRole('listitem');
  await expect(sessions).toHaveCount(2);
  await expectAccessible(laptop);
  await button(laptop, 'End').click();
  await expect(sessions).toHaveText([/This device/]);

  // The server closes the phone's socket, so it need not try a move to learn of this.
  await button(phone, 'Sign in again').tap();
  await expect(phone.getByRole('dialog')).toContainText('You have been signed out on this device');
  await expect(field(phone, 'Username')).toHaveValue(login.username);
  await signIn(phone, login.username);
  await square(phone, 'f5').tap();
  await expect(square(phone, 'd6')).toBeEnabled();
  expect(registrations).toEqual([]);

  await laptop.reload();
  await button(laptop, 'End all others').click();
  await expect(sessions).toHaveCount(1);
  await phone.goto('/');
  await expect(button(phone, 'Sign in again')).toBeVisible();
  await button(phone, 'Go on as a guest').tap();
  await expect(button(phone, 'Sign in again')).toBeHidden();
});

test('a guest whom the server no longer knows is told, and chooses who to be', async ({ site, visit }) => {
  const player = await site.newPlayer('Radomir');
  const page = await visit('/', { player, ...PHONE, ...REFUSED });
  const registrations = [];
  page.on('request', (sent) => sent.url().endsWith('/v1/players') && registrations.push(sent));
  await button(page, 'Play both sides').tap();
  await expect(button(page, 'Start the game')).toBeEnabled();
  const { token } = await site.admin.accounts.createResetLink(player.id);
  await site.admin.accounts.resetLogin({ token, username: 'radomir', password: PASSWORD });

  await button(page, 'Start the game').tap();
  const signingIn = page.getByRole('dialog', { name: 'Sign in' });
  await expect(signingIn).toContainText('The server no longer knows the guest');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveText([/Start the game/]);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('The server no longer knows the guest');
  expect(registrations).toEqual([]);

  await button(page, 'Go on as a new guest').tap();
  await button(page, 'Play both sides').tap();
  await button(page, 'Start the game').tap();
  await expect(square(page, 'f5')).toBeEnabled();
  expect(registrations).toHaveLength(1);
});

test('over plain HTTP a newcomer makes a login, copies an invitation and moves', async ({ site, visit }) => {
  const origin = site.url.replace('127.0.0.1', 'club.test');
  const page = await visit('/', { origin });
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await choose(page, 'Create a login');
  await field(page, 'Your name').fill('Solveig');
  await signIn(page, 'solveig');
  await expect(page.getByRole('dialog')).toBeHidden();
  const { token } = await site.admin.accounts.signIn({ username: 'solveig', password: PASSWORD });
  const { games } = site.admin.with({ token });
  const { id } = (await games.create({ seat: 'black' })).state;
  await page.goto(`/games/${id}`);
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await expect(page.getByText('works only on this computer')).toBeHidden();
  await games.join(id);
  await square(page, 'f5').click();
  await expect.poll(async () => (await games.get(id)).ply).toBe(1);

  await page.goto('/account');
  await field(page, 'Your name').clear();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(field(page, 'Your name')).toHaveValue(`${origin}/games/${id}`);
});

test("a short phone's cards show the whole tag beside points and a clock", async ({ site, visit }) => {
  await site.admin.variants.publish('tagged', {
    extends: 'standard',
    rules: { 'square-values': { values: { d4: 100, e4: 10 } } },
  });
  const { client, ...player } = await site.newPlayer('Tancredi');
  const rules = { clock: { initialSeconds: 1200 } };
  const { id } = (await client.games.create({ variant: 'tagged', seat: 'black', rules })).state;
  await client.games.join(id);
  const page = await visit(`/games/${id}`, { player, ...PHONE, viewport: { width: 360, height: 640 } });
  const cards = page.getByRole('list', { name: 'Players' }).getByRole('listitem').filter({ hasText: 'Tancredi' });
  await expect(cards).toHaveText([/points/, /points/]);
  for (const card of await cards.all()) {
    await expect(card.getByText(`#${player.id.slice(-6)}`)).toBeInViewport({ ratio: 0.99 });
    expect(await card.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  }
});

test('the account page renames, changes the password and erases', async ({ site, visit }) => {
  const { client, player, login } = await newLogin(site, 'Mirela');
  const page = await visit('/account', { player, ...PHONE, ...REFUSED });
  await field(page, 'Your name').fill('Mirela <b>B</b>');
  await button(page, 'Rename').tap();
  await expect(menuOf(page)).toHaveAccessibleName('Account: Mirela <b>B</b>');

  await field(page, 'Current password').fill('wrong horse');
  await field(page, 'New password').fill('another horse');
  await button(page, 'Change the login').tap();
  await expect(page.getByRole('alert')).toContainText(/password/);
  await field(page, 'Current password').fill(PASSWORD);
  await button(page, 'Change the login').tap();
  await expect(page.getByText('Changed. Your other devices are signed out.')).toBeVisible();
  await expect(field(page, 'Current password')).toHaveValue('');
  await client.accounts.signIn({ ...login, password: 'another horse' });

  await button(page, 'Erase my account').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Erase my account' }).tap();
  await expect(page).toHaveURL('/');
  await expect(menuOf(page)).toHaveAccessibleName('Account');
  await expect(button(page, 'Sign in again')).toBeHidden();
  await expect(client.players.me()).rejects.toMatchObject({ status: 401 });
});

test('a reset link works once, and leaves no secret in the address', async ({ site, visit }) => {
  const { client, player, login } = await newLogin(site, 'Nuno');
  const { path } = await site.admin.accounts.createResetLink(player.id);
  const page = await visit(path, { ...PHONE, ...REFUSED });
  await expect(field(page, 'Username')).toHaveValue(login.username);
  await expect(page).toHaveURL('/reset');
  await expectAccessible(page);
  await field(page, 'New password').fill('a new horse');
  await button(page, 'Set the password').tap();
  await expect(menuOf(page)).toHaveAccessibleName('Account: Nuno');
  await expect(client.players.me()).rejects.toMatchObject({ status: 401 });

  await page.goto('/reset');
  await expect(page.getByText('Open the whole link')).toBeVisible();
  await page.goto(path);
  await expect(page.getByText('This link no longer works.')).toBeVisible();
  await expect(page).toHaveURL('/reset');
});

test('the lobby tags namesakes alone, and marks an engine', async ({ site, visit }) => {
  const [first, second] = [await site.newPlayer('Odile'), await site.newPlayer('odile')];
  const engine = await site.admin.with({ token: undefined }).players.register('Rhino', { engine: true });
  const { id } = (await first.client.games.create({ seat: 'black' })).state;
  await second.client.games.join(id);
  const other = (await first.client.games.create({ seat: 'black' })).state;
  await site.admin.with({ token: engine.token }).games.join(other.id);
  const page = await visit('/', { player: first, viewport: { width: 360, height: 640 } });
  const list = page.getByRole('list', { name: 'My games' });
  await expect(list).toContainText(`odile #${second.id.slice(-6)}`);
  await expect(list).toContainText('Rhino engine');
  await expectAccessible(page);
  await page.goto(`/games/${other.id}`);
  const cards = page.getByRole('list', { name: 'Players' });
  await expect(cards).toContainText(`#${engine.id.slice(-6)} engine`);
  await expect(cards.getByRole('link', { name: 'Rhino' })).toHaveAttribute('href', `/players/${engine.id}`);
});
