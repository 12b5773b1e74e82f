import { randomUUID } from 'node:crypto';
import { expect, expectAccessible, PHONE, test, type Site } from './site';

async function newMember(site: Site, name: string) {
  const player = await site.newPlayer(name);
  await player.client.accounts.setLogin({ username: randomUUID(), password: 'a long enough password' });
  return player;
}

async function startRated(black, white, options: { variant: string; listed?: boolean }): Promise<string> {
  const { state } = await black.client.games.create({ ...options, rated: true, seat: 'black' });
  await white.client.games.join(state.id);
  return state.id;
}

async function publish(site: Site, name: string, title: string): Promise<string> {
  await site.admin.variants.publish(name, { title, extends: 'mini', rules: {} });
  return name;
}

test("a rated game's result shows on its cards, the leaderboard and the variant's page", async ({ site, visit }) => {
  const variant = await publish(site, 'ladder', 'Ladder');
  const [ida, jon] = [await newMember(site, 'Ida Ladder'), await newMember(site, 'Jon Ladder')];
  const page = await visit(`/ratings/${variant}`, { player: jon, ...PHONE });
  await expect(page.getByText('Nobody has a rating here yet')).toBeVisible();

  const id = await startRated(ida, jon, { variant });
  await page.goto(`/games/${id}`);
  const cards = page.getByRole('list', { name: 'Players' }).getByRole('listitem');
  await expect(cards).toContainText(['1500?', '1500?']);
  await jon.client.games.resign(id);
  await expect(cards).toContainText(['1500? +162', '1500? −162']);

  await page.goto(`/variants/${variant}`);
  await expect(page.getByRole('table', { name: 'Top players' })).toContainText('Ida Ladder');
  await page.getByRole('link', { name: 'All ratings' }).click();
  const rows = page.getByRole('table', { name: 'Ratings in Ladder' }).locator('tbody tr');
  await expect(rows).toContainText([/Ida Ladder.*1662/, /Jon Ladder.*you.*1338/]);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Play a rated game' }).click();
  await expect(page.getByRole('dialog').getByLabel('Rated')).toBeChecked();
});

test('a profile graphs every rated game, and keeps an unlisted one from strangers', async ({ site, visit }) => {
  const variant = await publish(site, 'profiled', 'Profiled');
  const [kim, lev] = [await newMember(site, 'Kim Profile'), await newMember(site, 'Lev Profile')];
  await lev.client.games.resign(await startRated(kim, lev, { variant }));
  const hidden = await startRated(kim, lev, { variant, listed: false });
  await kim.client.games.resign(hidden);

  const page = await visit(`/ratings/${variant}`, PHONE);
  await page.getByRole('link', { name: 'Kim Profile' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/Kim Profile.* #\w{6}/);
  await expect(page.getByRole('figure').getByRole('listitem')).toContainText([
    'Before: 1500',
    /Game 1, won .*1662 \(\+162\)/,
    'Game 2, lost',
  ]);
  await expect(page.getByRole('list', { name: 'Games' }).getByRole('listitem')).toHaveCount(1);
  expect(await page.content()).not.toContain(hidden);
  await expectAccessible(page);

  const own = await visit(`/players/${kim.id}`, { player: kim });
  await expect(own.getByRole('list', { name: 'Games' }).getByRole('listitem')).toHaveCount(2);
});

test('says how to get a rating, and that a player or a variant is unknown', async ({ site, visit }) => {
  const player = await site.newPlayer('Mo Newcomer');
  const page = await visit(`/players/${player.id}`, { player, expectedErrors: /404/ });
  await expect(page.getByRole('link', { name: 'Play a rated game' })).toBeVisible();
  await page.goto(`/players/${randomUUID()}`);
  await expect(page.getByText('There is no such player')).toBeVisible();
  await page.goto('/ratings/nothing');
  await expect(page.getByText('There is no such variant')).toBeVisible();
});
