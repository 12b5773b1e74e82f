import { AS_ADMIN, expect, expectAccessible, PHONE, square, test } from './site';

const MARKUP = '<img src=x onerror=alert(1)><b>Cy</b>'.padEnd(80, 'W');

const button = (page, name) => page.getByRole('button', { name, exact: true });
const dialog = (page) => page.getByRole('dialog', { name: 'New game' });
const choose = (page, group, label) =>
  page.getByRole('radiogroup', { name: group }).locator('label', { hasText: label }).click();
const rows = (page, list) => page.getByRole('list', { name: list }).getByRole('listitem');

async function openedGame(page, site) {
  await page.waitForURL(/\/games\//);
  return site.admin.games.get(page.url().split('/').at(-1));
}

/** The lobby is a little behind the log. */
const expectListed = ({ admin }, search, games) =>
  expect.poll(async () => (await admin.games.page({ search })).games.length, { timeout: 60_000 }).toBe(games);

test('two clicks start a game against a bot, which answers a move', async ({ site, visit }) => {
  const page = await visit('/');
  await button(page, 'Play a bot').click();
  await button(page, 'Start the game').click();
  expect(await openedGame(page, site)).toMatchObject({ listed: false, seats: { white: { bot: { id: 'greedy' } } } });
  await square(page, 'f5').click();
  await expect(page.getByRole('button', { name: /white, last move$/ })).toBeVisible();

  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(rows(page, 'My games')).toContainText([/Greedy bot.*Your turn/]);
});

test('a friend finds a game with chosen options in the open list, and markup stays text', async ({ site, visit }) => {
  const host = await visit('/');
  await host.getByLabel('Your name').fill(MARKUP);
  await button(host, 'Play a friend').click();
  await host.getByLabel('List it in the lobby').check();
  await choose(host, 'Your side', 'White');
  await host.getByLabel('Board size').selectOption('6 × 6');
  await host.getByLabel('First player').selectOption('White');
  await host.getByLabel('Clock').selectOption('15 min + 10 s');
  await host.getByText('More options').click();
  await host.getByLabel('Label').fill('<b>Friday</b> match');
  await expectAccessible(host);
  await button(host, 'Create the game').click();
  expect((await openedGame(host, site)).overrides).toEqual({
    'board-size': { rows: 6, columns: 6 },
    'starting-player': { seat: 'white' },
    clock: { initialSeconds: 900, incrementSeconds: 10 },
  });

  await expect(host.getByText('Listed in the lobby: anyone can join.')).toBeVisible();

  const guest = await visit('/', PHONE);
  const row = rows(guest, 'Open games').filter({ hasText: 'Reversi · 15 min + 10 s · <b>Friday</b> match' });
  await expect(row).toContainText(MARKUP);
  await expect(guest.locator('main img, main b')).toHaveCount(0);
  await expectAccessible(guest);
  await button(row, 'Join as Black').click();
  await expect(square(guest, 'f6')).toBeVisible();
  await expect(host.getByRole('status').first()).toContainText('Your turn');

  await host.goto('/?variant=standard');
  await expect(host.getByLabel('Clock')).toHaveValue('15 min + 10 s');
  await expect(host.getByRole('radio', { name: 'A friend' })).toBeChecked();
  await expect(host.getByLabel('List it in the lobby')).not.toBeChecked();
});

test('a browser that believes itself offline still starts a game on a server that it can reach', async ({
  site,
  visit,
}) => {
  const page = await visit('/');
  await button(page, 'Play both sides').click();
  await page.evaluate("dispatchEvent(new Event('offline'))");
  await button(page, 'Start the game').click();
  expect(await openedGame(page, site)).toMatchObject({ status: 'playing', listed: false });
});

test('the keyboard alone starts a game with both sides on one screen', async ({ visit }) => {
  const page = await visit('/');
  await button(page, 'Play both sides').press('Enter');
  await expect(button(page, 'Start the game')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Play both sides')).toBeFocused();
  await page.keyboard.press('Enter');
  await button(page, 'Start the game').press('Enter');
  for (const move of ['f5', 'd6'])
    await page.getByRole('button', { name: `${move}, empty, legal move` }).press('Enter');
  await expect(square(page, 'd6')).toHaveAccessibleName('d6, white, last move');
});

test('a phone deals a god to each seat, and fills the four seats of Rolit', async ({ site, visit }) => {
  const page = await visit('/?variant=santorini', PHONE);
  await page.getByLabel('Blue’s god').selectOption('Apollo');
  await page.getByLabel('Blue’s god').selectOption('Pan');
  await page.getByLabel('White’s god').selectOption('Atlas');
  await expect(dialog(page)).toContainText('Also wins by stepping down');
  await expect(page.getByLabel('Board size').getByRole('option')).toHaveText([
    'As usual',
    '4 × 4',
    '6 × 6',
    '8 × 8',
    'Custom',
  ]);
  await expectAccessible(page);
  await button(page, 'Start the game').click();
  expect((await openedGame(page, site)).overrides).toEqual({ pan: { seat: 'blue' }, atlas: { seat: 'white' } });

  await page.goto('/?variant=rolit');
  await choose(page, 'Level', '1');
  await choose(page, 'Your side', 'Red');
  await button(page, 'Start the game').click();
  const { seats } = await openedGame(page, site);
  expect(Object.values(seats).map(({ bot }) => bot?.id)).toEqual(['random', 'random', undefined, 'random']);
});

test('any module can be an option, and a refusal is shown in place', async ({ site, visit }) => {
  await site.admin.variants.publish('lobby-komi', { extends: 'standard', options: ['komi', 'holes'] });
  const page = await visit('/?variant=lobby-komi', { expectedErrors: /status of 4\d\d/ });
  await page.getByText('More options').click();
  await expect(page.getByLabel('Clock')).toHaveCount(0);
  await page.getByRole('checkbox', { name: 'Komi' }).check();
  await page.getByLabel('Points').fill('');
  await expect(dialog(page).getByRole('alert')).toContainText('points');
  await page.getByLabel('Points').fill('4.5');
  await expect(dialog(page).getByRole('alert')).toHaveCount(0);
  await button(page, 'Start the game').click();
  expect((await openedGame(page, site)).overrides).toEqual({ komi: { points: 4.5 } });

  await site.admin.variants.retire('lobby-komi');
  await page.goto('/?variant=lobby-komi');
  await expect(dialog(page)).toContainText('That variant is retired');
});

test('search pages through games, and a reserved seat is offered only to its player', async ({ site, visit }) => {
  const [host, invited] = [await site.newPlayer('Émile Lobby'), await site.newPlayer('Bo')];
  for (let count = 0; count < 8; count++) await host.client.games.create({ seat: 'black' });
  await host.client.games.create({ seat: 'black', name: '100% private', reserved: { white: invited.id } });
  await expectListed(site, 'Émile Lobby', 9);

  const page = await visit('/');
  await page.getByLabel('Search games').fill('éMILE lob');
  await expect(rows(page, 'Games found').first()).toContainText('100% private');
  await expect(rows(page, 'Games found').first().getByRole('button')).toHaveCount(0);
  await button(page, 'Show more').click();
  await expect(rows(page, 'Games found')).toHaveCount(9);
  await page.getByLabel('Search games').fill('1%private');
  await expect(page.getByText('No game matches')).toBeVisible();

  const other = await visit('/', { player: invited });
  await expect(rows(other, 'Open games').first()).toContainText('Kept for you');
  await expectAccessible(other);
  await button(rows(other, 'Open games').first(), 'Join as White').click();
  expect((await openedGame(other, site)).status).toBe('playing');
});

test('an imported game is listed with its tournament and year, and opens', async ({ site, visit }) => {
  const tags = { Event: 'Lobby Open', Date: '1999', Black: 'Ada Lobby', White: 'Bo Lobby', Result: '64-0' };
  const header = Object.entries(tags).map(([tag, text]) => `[${tag} "${text}"]\n`);
  const content = `${header.join('')}\n1. F5 D6 2. C5 F6 3. E7 F4 4. G5 E6 5. E3\n`;
  await site.admin.files.upload([{ name: 'open.pgn', content }]);
  await expectListed(site, 'Ada Lobby', 1);

  const page = await visit('/');
  await page.getByRole('tab', { name: 'Imported' }).click();
  const row = rows(page, 'Imported games').filter({ hasText: 'Ada Lobby' });
  await expect(row).toContainText(/Black wins.*Lobby Open.*1999/);
  await row.getByRole('link').click();
  await expect(page.getByText('Lobby Open · 1999')).toBeVisible();
});

test("a friend's game, its rematch and its fork are unlisted, and wait for first moves", async ({ site, visit }) => {
  const [ada, bo] = [await site.newPlayer('Ada Unlisted'), await site.newPlayer('Bo')];
  const expected = { listed: false, clock: { firstMoveMs: { black: 90_000, white: 90_000 } } };
  const host = await visit('/', { player: ada });
  await button(host, 'Play a friend').click();
  await host.getByLabel('Clock').selectOption('15 min + 10 s');
  await button(host, 'Create the game').click();
  await expect(host.getByText('Unlisted: only someone with the link')).toBeVisible();
  const link = host.url();
  await expectListed(site, ada.name, 1);

  const [friend, admin] = [await visit('/', { player: bo }), await visit('/', AS_ADMIN)];
  for (const page of [friend, admin]) await page.getByLabel('Search games').fill(ada.name);
  await expect(friend.getByText('No game matches')).toBeVisible();
  await expect(rows(admin, 'Games found')).toContainText(['Unlisted']);
  await host.goto('/');
  await rows(host, 'My games').filter({ hasText: 'Unlisted' }).getByRole('link').click();

  await friend.goto(link);
  await button(friend, 'Join as White').click();
  await expect(host.getByText(/^You have \d:\d\d for a first move/)).toBeVisible();
  const first = await openedGame(host, site);
  expect(first).toMatchObject(expected);
  await bo.client.games.resign(first.id);

  await button(host, 'Rematch').click();
  await expect(button(friend, 'Accept the rematch')).toBeVisible();
  await friend.goto('/');
  await expect(rows(friend, 'My games').first()).toContainText('Kept for you');
  await friend.goto(link);
  await button(friend, 'Accept the rematch').click();
  await expect(square(host, 'f5')).toBeVisible();
  expect(await openedGame(host, site)).toMatchObject({ ...expected, seats: { white: { id: ada.id } } });

  await friend.goto(link);
  await button(friend, 'Fork from here').click();
  await friend.getByRole('menuitem', { name: 'Play on with both sides' }).click();
  await expect(friend.getByText('Forked from another game')).toBeVisible();
  expect(await openedGame(friend, site)).toMatchObject(expected);
});

test("a variant's own clock waits for first moves too", async ({ site, visit }) => {
  await site.admin.variants.publish('lobby-timed', { extends: 'mini', rules: { clock: { initialSeconds: 1200 } } });
  const page = await visit('/?variant=lobby-timed');
  await button(page, 'Start the game').click();
  expect((await openedGame(page, site)).clock.firstMoveMs).toEqual({ black: 120_000, white: 120_000 });
});

test('a browser whose token the server does not know lists games without it', async ({ site, visit }) => {
  const gone = await site.newPlayer('Gone');
  await gone.client.players.eraseMe();
  const page = await visit('/', { player: gone, expectedErrors: /401/ });
  await expect(page.getByText('You have been signed out on this device')).toBeVisible();
  await site.admin.games.create({ name: 'Seen without a token' });
  await expect(rows(page, 'Open games').first()).toContainText('Seen without a token');
});

test('two clicks reach an open game behind 110 newer ones', async ({ site, visit }) => {
  await site.admin.games.create({ name: 'The oldest' });
  await Promise.all(Array.from({ length: 110 }, () => site.admin.games.create({ name: 'A newer one' })));
  await expect
    .poll(async () => (await site.admin.games.page({ name: 'A newer one', limit: 200 })).games.length)
    .toBe(110);

  const page = await visit('/');
  await button(page, 'Show more').click();
  await expect(rows(page, 'Open games')).toHaveCount(108);
  await button(page, 'Show more').click();
  await button(rows(page, 'Open games').filter({ hasText: 'The oldest' }), 'Join as Black').click();
  expect((await openedGame(page, site)).name).toBe('The oldest');
});
