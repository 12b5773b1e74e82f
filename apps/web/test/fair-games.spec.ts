import type { Page } from '@playwright/test';
import { expect, expectAccessible, hide, PHONE, square, test, type Site } from './site';

const PASSWORD = 'a long enough password';

const button = (page: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const gameOn = (page: Page, site: Site) => site.admin.games.get(page.url().split('/').at(-1));

/** Notes the pitch of each tone. The click lets the page make sounds. */
async function listen(page: Page): Promise<() => Promise<number[]>> {
  await page.getByRole('heading', { level: 1 }).click();
  await page.evaluate(`
    window.tones = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { tones.push(this.frequency.value); start.call(this, at); };`);
  return () => page.evaluate('tones');
}

async function createLogin(page: Page, username: string): Promise<void> {
  await button(page, 'Create a login').click();
  await page.getByRole('form', { name: 'Create a login' }).getByLabel('Your name').fill(username);
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
}

test('a hidden tab tells a player of each seat and of their turn, and a spectator of no turn', async ({
  site,
  visit,
}) => {
  const [ada, bo, cy] = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => site.newPlayer(name)));
  const { id, seats } = (await ada.client.games.create({ variant: 'three-players' })).state;
  const [first, second, third] = Object.keys(seats);
  await ada.client.games.join(id, { seat: second });
  const page = await visit(`/games/${id}`, { player: ada });
  await expect(page).toHaveTitle('Waiting for players · Outflank');
  const tones = await listen(page);
  await hide(page);

  await bo.client.games.join(id, { seat: first });
  await expect(page).toHaveTitle('Bo joined (2 of 3) · Outflank');
  await expect.poll(tones).toEqual([523]);
  const { state } = await cy.client.games.join(id, { seat: third });
  await expect(page).toHaveTitle('Started: Bo – Ada – Cy · Outflank');
  await expect.poll(tones).toEqual([523, 440, 587]);

  const spectator = await visit(`/games/${id}`);
  const heard = await listen(spectator);
  await bo.client.games.play(id, state.legalMoves[0]);
  await expect(page).toHaveTitle('Your turn: Bo – Ada – Cy · Outflank');
  await expect.poll(tones).toEqual([523, 440, 587, 210, 659]);
  await expect.poll(heard).toEqual([210]);
  await cy.client.games.offerDraw(id);
  await expect(page).toHaveTitle('Draw offered, your turn: Bo – Ada – Cy · Outflank');
  await bo.client.games.acceptDraw(id);
  for (const each of [page, spectator]) await expect(each.getByText(/offers a draw, and/)).toBeVisible();
  expect((await tones()).slice(5)).toEqual([784, 784]);
  expect(await heard()).toEqual([210]);
  await expect(spectator).toHaveTitle('Bo – Ada – Cy · Outflank');
});

test('two guests meet by quick pairing, after one has cancelled and one has left', async ({ site, visit }) => {
  const waiting = async () => (await site.admin.seeks.pools()).pools.length;
  const seek = async (page: Page) => {
    await button(page, 'Quick pairing').click();
    await page.getByRole('dialog').getByLabel('Variant').selectOption('mini');
    await button(page, 'Find an opponent').dblclick();
    await expect.poll(waiting).toBe(1);
  };
  const first = await visit('/', PHONE);
  await seek(first);
  await expectAccessible(first);
  await button(first, 'Cancel').click();
  await expect.poll(waiting).toBe(0);
  await first.reload();
  await seek(first);
  await first.goto('/openapi.json');
  await expect.poll(waiting).toBe(0);
  await first.goto('/');
  await seek(first);
  await hide(first);

  const second = await visit('/', PHONE);
  await expect(button(second, 'Quick pairing · 1 waiting')).toBeVisible();
  await button(second, 'Quick pairing · 1 waiting').click();
  const pools = second.getByRole('region', { name: 'Waiting now' });
  await expect(pools).toContainText('5 min + 3 s · unrated');
  await expectAccessible(second);
  await button(pools, 'Play').click();
  await expect(second).toHaveURL(/games/);
  await expect(first).toHaveURL(second.url());
  await expect(first).toHaveTitle(/^(Your turn|Started): /);
  expect(await gameOn(first, site)).toMatchObject({ status: 'playing', variant: { name: 'mini' }, rated: false });
});

test('guests get logins on the way to a rated game, whose forks offer no bot', async ({ site, visit }) => {
  const host = await visit('/', PHONE);
  await button(host, 'Play a friend').click();
  await host.getByLabel('Board size').selectOption('6 × 6');
  await host.getByLabel('Rated').check();
  await expect(host.getByLabel('Board size')).toBeHidden();
  await expect(host.getByLabel('Clock')).toBeVisible();
  await createLogin(host, 'fair-host');
  await button(host, 'Create the game').click();
  await expect(host.getByText('This game is rated.')).toBeVisible();
  await expect(button(host, 'Seat a bot')).toBeHidden();

  const friend = await visit(host.url(), PHONE);
  await expect(friend.getByText('You need a login to join a rated game.')).toBeVisible();
  await createLogin(friend, 'fair-friend');
  await expect(friend.getByRole('dialog')).toBeHidden();
  await button(friend, 'Join as White').click();
  await square(host, 'f5').click();
  await expect(friend.getByText('Rated game', { exact: true })).toBeInViewport();
  expect(await gameOn(host, site)).toMatchObject({ rated: true, overrides: {} });

  const spectator = await visit(host.url());
  await button(spectator, 'Fork from here').click();
  await expect(spectator.getByRole('menuitem')).toHaveText(['Play on against a friend', 'Play on with both sides']);
  await spectator.getByRole('menuitem', { name: 'Play on against a friend' }).click();
  await expect(spectator.getByText('Forked from another game')).toBeVisible();
  await expect(button(spectator, 'Seat a bot')).toBeHidden();
  await site.admin.games.award((await gameOn(host, site)).id, { seat: 'black' });
  await spectator.reload();
  await expect(button(spectator, 'Seat a bot')).toBeVisible();
});

test('a link opens a new rated game of its variant', async ({ site, visit }) => {
  const page = await visit('/?variant=santorini&rated=1', PHONE);
  await expect(page.getByLabel('Rated')).toBeChecked();
  await createLogin(page, 'fair-linked');
  await button(page, 'Create the game').click();
  await expect(page.getByText('This game is rated.')).toBeVisible();
  expect(await gameOn(page, site)).toMatchObject({ rated: true, variant: { name: 'santorini' } });
});
