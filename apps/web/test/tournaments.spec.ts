import { readFileSync } from 'node:fs';
import { startNetwork } from './network';
import { AS_ADMIN, expect, expectAccessible, PHONE, square, test } from './site';

const NARROW = { ...PHONE, viewport: { width: 360, height: 740 } };

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const confirm = (page, name) => button(page.getByRole('dialog'), name).click();
const rowsOf = (table) =>
  table
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim()).join('|')));

async function entered(site, names, settings) {
  const { id } = await site.admin.tournaments.create({ variant: 'standard', system: 'swiss', ...settings });
  const players = [];
  for (const name of names) {
    players.push(await site.newPlayer(name));
    await players.at(-1).client.tournaments.enter(id);
  }
  return { id, players, path: `/tournaments/${id}` };
}

async function createLogin(page, name, username) {
  const dialog = page.getByRole('dialog', { name: 'Create a login' });
  await dialog.getByLabel('Your name').fill(name);
  await dialog.getByLabel('Username').fill(username);
  await dialog.getByLabel('Password', { exact: true }).fill('a long password');
  await page.keyboard.press('Enter');
}

async function resign(page) {
  await button(page, 'Resign').click();
  await confirm(page, 'Resign');
}

test('a Swiss from its creation to its winner, with an organiser who plays', async ({ site, visit }) => {
  // Four pages at once.
  test.slow();
  const olga = await visit('/tournaments');
  await button(olga, 'New tournament').click();
  await createLogin(olga, 'Olga', 'olga-organises');
  const form = olga.getByRole('dialog', { name: 'New tournament' });
  await form.getByLabel('Name').fill('Friday Swiss');
  await expect(form.locator('option[value=santorini]')).toHaveCount(1);
  await expect(form.locator('option[value=three-players]')).toHaveCount(0);
  await form.getByLabel('Rounds').fill('2');
  await form.getByLabel('Clock').selectOption('15 min + 10 s');
  await expectAccessible(olga);
  await button(form, 'Create the tournament').dblclick();
  await expect(button(olga, 'Pair round 1')).toBeDisabled();
  const url = await olga.getByLabel('Entry link').inputValue();
  const id = url.split('/').at(-1);
  await button(olga, 'Enter the tournament').click();

  const pages = { Olga: olga };
  for (const name of ['Pia', 'Quin']) {
    const page = (pages[name] = await visit(url, NARROW));
    await expect(page.getByText('15 min for each player, and 10 s more with every turn.')).toBeVisible();
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Enter the tournament').click();
    await expect(page.getByText('You are in.')).toBeVisible();
  }
  const rex = await site.newPlayer('Rex');
  await rex.client.tournaments.enter(id);
  await link(pages.Quin, 'Play').click();
  await expect(link(pages.Quin, 'Friday Swiss')).toBeVisible();
  const [projector] = await Promise.all([olga.waitForEvent('popup'), link(olga, 'Projector view').click()]);
  await expect(projector.getByRole('heading', { name: '4 players entered' })).toBeVisible();

  /** Rex never shows up, and of the other two, the later name resigns. Gives the name of Rex's opponent. */
  async function playRound(round) {
    for (const page of Object.values(pages)) {
      await expect(page).toHaveTitle(/^Your game is ready/);
      await expect(page.getByText(new RegExp(`Round ${round} of .?Friday Swiss`))).toBeVisible();
      await expect(page.getByText(/Take it within [0-5]:\d\d, or you forfeit/)).toBeVisible();
      await button(page, 'Take your seat').click();
    }
    const { rounds, standings } = await site.admin.tournaments.get(id);
    const nameOf = (player) => standings.find((each) => each.player.id === player).player.name;
    const pairs = rounds.at(-1).games.map(({ seats }) => Object.values(seats).map(nameOf).sort());
    const [[, loser], [lucky]] = pairs.sort((a, b) => a.includes('Rex') - b.includes('Rex'));
    await expect(square(pages[loser], 'f5')).toBeVisible();
    await link(olga, 'Friday Swiss').click();
    await expect(olga.getByRole('list', { name: 'Outstanding games' })).toContainText(/Rex.? has not shown up/);
    await expectAccessible(olga);
    await button(olga.getByRole('list', { name: 'Outstanding games' }), /^Forfeit/).click();
    await confirm(olga, 'Set the result');
    await expect(pages[lucky].getByText(/Rex.? did not show up in time.* You get the point\./)).toBeVisible();
    if (round === 1) await expect(button(olga, 'Pair round 2')).toBeDisabled();
    await resign(pages[loser]);
    await expect(link(pages[loser], 'Back to the standings')).toBeVisible();
    await expect(button(pages[loser], 'Rematch')).toHaveCount(0);
  }

  await button(olga, 'Pair round 1').click();
  await confirm(olga, 'Start the tournament');
  await expect(button(pages.Pia, 'Take your seat')).toBeVisible();
  await expectAccessible(pages.Pia);
  await pages.Pia.goBack();
  await pages.Pia.reload();
  await link(pages.Pia, 'Go to your game').click();
  await playRound(1);
  await button(olga, 'Pair round 2').click();
  await playRound(2);

  const [first] = (await site.admin.tournaments.get(id)).standings;
  expect(first).toMatchObject({ player: { name: 'Olga' }, points: 2 });
  await expect(projector).toHaveURL(`${url}/display`);
  await expect(projector.getByRole('heading', { name: /Olga.? wins/ })).toBeVisible();
  await link(pages.Pia, 'Back to the standings').click();
  await expect(pages.Pia.getByRole('region', { name: 'Winner' })).toContainText('With 2 points');
  await expect(pages.Pia.getByText('Players level on points are ranked by Buchholz')).toBeVisible();
  await expectAccessible(pages.Pia);

  await button(olga, 'Download the games').click();
  const [file] = await Promise.all([
    olga.waitForEvent('download'),
    olga.getByRole('menuitem', { name: /^PGN/ }).click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8').match(/\[Event "Friday Swiss"\]/g)).toHaveLength(2);
  await link(olga, 'Tournaments').click();
  await expect(olga.getByRole('region', { name: 'Yours' }).getByRole('listitem')).toHaveText([/Friday Swiss.*Ended/]);
});

test('a round robin’s cross table marks a forfeit, a correction and a withdrawal', async ({ site, visit }) => {
  const settings = { name: 'All play all', system: 'round-robin' };
  const { id, path, players } = await entered(site, ['Ann', 'Sam', 'Sam', 'Dee'], settings);
  const [ann, sam, namesake, dee] = players;
  const [{ games }] = (await site.admin.tournaments.pair(id)).rounds;
  const gameOf = (player) => games.find(({ seats }) => Object.values(seats).includes(player.id)).gameId;
  expect(gameOf(ann)).toBe(gameOf(dee));
  await ann.client.games.join(gameOf(ann));
  for (const player of [sam, namesake]) await player.client.games.join(gameOf(sam));
  await namesake.client.games.resign(gameOf(sam));

  const page = await visit(path, { ...AS_ADMIN, ...NARROW });
  await button(page, /^Forfeit/)
    .first()
    .click();
  await confirm(page, 'Set the result');
  await button(page, /^Correct: .?Sam/).click();
  await expect(button(page.getByRole('dialog'), 'Correct the result')).toBeDisabled();
  await page.getByLabel('A draw').check();
  await confirm(page, 'Correct the result');
  await page.getByRole('tab', { name: 'Standings' }).click();
  await button(page, /^Remove .?Dee/).click();
  await confirm(page, 'Remove the player');
  await page.getByRole('tab', { name: 'Cross table' }).click();

  const table = page.getByRole('region', { name: 'Cross table' });
  await expect(table).toContainText('withdrawn');
  expect(await rowsOf(table)).toEqual([
    `1 Sam #${sam.id.slice(-6)}|1½||½O||1W`,
    `2 Sam #${namesake.id.slice(-6)}|1½|½O|||1W`,
    '3 Ann|1||||1F',
    '4 Dee withdrawn|0|0W|0W|0F|',
  ]);
  await expect(page.getByText('F: forfeit. O: set by the organiser. W: not played')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'End the tournament').click();
  await confirm(page, 'End the tournament');
  await expect(page.getByRole('region', { name: 'Winner' })).toContainText('share first place');
  await link(table, 'Round 1: 0 against Ann, forfeit').click();
  await expect(page.getByText('Dee left the tournament, so the game is forfeited. Ann gets the point.')).toBeVisible();
});

test('a bye is told, and a rated tournament asks a latecomer for a login, who then withdraws', async ({
  site,
  visit,
}) => {
  const { id, path, players } = await entered(site, ['Eve', 'Fay', 'Gus'], { name: 'Odd', rounds: 2 });
  const [{ bye }] = (await site.admin.tournaments.pair(id)).rounds;
  const page = await visit(path, { ...NARROW, player: players.find((player) => player.id === bye) });
  await expect(page.getByText('You have a bye in round 1: no game, and 1 point.')).toBeVisible();

  const rated = await entered(site, [], { name: 'Rated', rated: true, rounds: 2 });
  for (const name of ['Hal', 'Ivy', 'Jo']) {
    const { client } = await site.newPlayer(name);
    await client.accounts.setLogin({ username: `${name}-enters`, password: 'a long password' });
    await client.tournaments.enter(rated.id);
  }
  await site.admin.tournaments.pair(rated.id);
  const late = await visit(rated.path, NARROW);
  await expect(late.getByText('you would play from round 2')).toBeVisible();
  await button(late, 'Enter the tournament').click();
  await createLogin(late, 'Kit', 'kit-is-late');
  await expect(late.getByText('You will be taken to your game when round 2 is paired.')).toBeVisible();
  await button(late, 'Withdraw').click();
  await confirm(late, 'Withdraw');
  await expect(button(late, /^Enter/)).toBeVisible();
  expect((await site.admin.tournaments.get(rated.id)).players).toBe(3);
});

test('long names fit a phone and a projector, which say when they have lost the server', async ({ site, visit }) => {
  const names = Array.from({ length: 24 }, (_, index) => `${index} Wolfeschlegelsteinhausenbergerdorff the Younger`);
  const { id, path } = await entered(site, names, { name: 'W'.repeat(80) });
  await site.admin.tournaments.pair(id);
  const network = await startNetwork(site.url);
  const through = { origin: network.url, expectedErrors: /net::/ };
  const phone = await visit(path, { ...NARROW, ...through });
  for (const name of ['Pairings', 'Cross table', 'Standings']) {
    await phone.getByRole('tab', { name }).click();
    expect(await phone.evaluate('document.documentElement.scrollWidth')).toBe(360);
  }

  const projector = await visit(`${path}/display`, through);
  await expect(projector.getByRole('listitem')).toHaveCount(24 + 12);
  for (const [width, height] of [
    [1280, 720],
    [1920, 1080],
  ]) {
    await projector.setViewportSize({ width, height });
    for (const title of ['Standings', 'Round 1'])
      await expect(projector.getByRole('region', { name: title }).getByRole('listitem').last()).toBeInViewport({
        ratio: 1,
      });
  }
  await expectAccessible(projector);

  network.drop();
  for (const page of [phone, projector]) await expect(page.getByRole('alert')).toContainText('Connection lost');
  network.resume();
  for (const page of [phone, projector]) await expect(page.getByRole('alert')).toHaveCount(0);

  // One more than fits, so the standings turn their pages.
  await (await site.newPlayer('Zed')).client.tournaments.enter(id);
  await expect(projector.getByText('page 1 of 2')).toBeVisible();
  await expect(projector.getByRole('region', { name: 'Standings' }).getByRole('listitem')).toHaveText([/Zed/]);
  await Promise.all([phone.close(), projector.close()]);
  network.close();
});

test('a seated player who looks at the standings is taken back when the game starts, once', async ({ site, visit }) => {
  const { id, path, players } = await entered(site, ['Lu', 'Mo'], { name: 'Match', variant: 'santorini' });
  const page = await visit(path, { ...NARROW, player: players[0] });
  const [{ gameId }] = (await site.admin.tournaments.pair(id)).rounds[0].games;
  await button(page, 'Take your seat').click();
  await expect(page.getByText('Seated', { exact: true })).toBeVisible();
  await link(page, 'Match').click();
  await expect(page.getByText(/Round 1: you play .?Mo/)).toBeVisible();
  await players[1].client.games.join(gameId);
  await expect(button(page, 'Resign')).toBeVisible();
  await page.goBack();
  await expect(page.getByText(/Round 1: you are playing .?Mo/)).toBeVisible();
  await expect(page).toHaveURL(path);
});
