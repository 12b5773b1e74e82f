import { readFileSync } from 'node:fs';
import { AS_ADMIN, expect, expectAccessible, OUTAGE, PHONE, square, test } from './site';
import { PASS, SocketRelay } from './socket-relay';

const NARROW = { ...PHONE, viewport: { width: 360, height: 740 } };

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const confirm = (page, name) => button(page.getByRole('dialog'), name).click();
const rowsOf = (table) =>
  table
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim()).join('|')));

async function enter(site, id, names) {
  const players = [];
  for (const name of names) {
    players.push(await site.newPlayer(name));
    await players.at(-1).client.tournaments.enter(id);
  }
  return players;
}

async function entered(site, names, settings) {
  const { id } = await site.admin.tournaments.create({ variant: 'standard', system: 'swiss', ...settings });
  return { id, players: await enter(site, id, names), path: `/tournaments/${id}` };
}

async function createLogin(page, name, username) {
  const dialog = page.getByRole('dialog', { name: 'Create a login' });
  await dialog.getByLabel('Your name').fill(name);
  await dialog.getByLabel('Username').fill(username);
  await dialog.getByLabel('Password', { exact: true }).fill('a long password');
  await page.keyboard.press('Enter');
}

test('a Swiss from its creation to its winner, with an organiser who plays', async ({ site, visit }) => {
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
  await expect(olga.getByText('It starts after your first move, which you must make within 5 min.')).toBeVisible();
  const url = await olga.getByLabel('Entry link').inputValue();
  const id = url.split('/').at(-1);
  await expect(link(olga, 'Projector view')).toHaveAttribute('href', `/tournaments/${id}/display`);
  await button(olga, 'Enter the tournament').click();
  const others = await enter(site, id, ['Pia', 'Quin', 'Rex']);

  /** Olga takes her seat. Gives her game and opponent, and the other game. */
  async function startRound() {
    await expect(olga).toHaveTitle(/^Your game is ready/);
    await expect(olga.getByText(/Take it within [0-5]:\d\d, or you forfeit/)).toBeVisible();
    await button(olga, 'Take your seat').click();
    await expect(olga.getByText('Seated', { exact: true })).toBeVisible();
    const [hers, other] = (await site.admin.tournaments.get(id)).rounds
      .at(-1)
      .games.toSorted((a, b) => b.seated.length - a.seated.length);
    await site.admin.tournaments.setResult(id, other.gameId, { outcome: 'draw' });
    return { gameId: hers.gameId, opponent: others.find((each) => Object.values(hers.seats).includes(each.id)) };
  }

  await button(olga, 'Pair round 1').click();
  await confirm(olga, 'Start the tournament');
  await startRound();
  await link(olga, 'Friday Swiss').click();
  const outstanding = olga.getByRole('list', { name: 'Outstanding games' });
  await expect(outstanding.getByRole('listitem')).toHaveText([/ has not shown up/]);
  await expect(button(olga, 'Pair round 2')).toBeDisabled();
  await button(outstanding, /^Forfeit/).click();
  await confirm(olga, 'Set the result');
  await expect(olga.getByText(/did not show up in time.* You get the point\./)).toBeVisible();

  await button(olga, 'Pair round 2').click();
  const { gameId, opponent } = await startRound();
  await opponent.client.games.join(gameId);
  await expect(olga.getByText(/(4:\d\d|5:00) for a first move, or the game is forfeited/)).toBeVisible();
  await opponent.client.games.resign(gameId);
  await expect(link(olga, 'Back to the standings')).toBeVisible();
  await expect(button(olga, 'Rematch')).toHaveCount(0);
  await link(olga, 'Back to the standings').click();
  await expect(olga.getByRole('region', { name: 'Winner' })).toContainText(/Olga.? winsWith 2 points/);
  await expect(olga.getByText('Players level on points are ranked by Buchholz')).toBeVisible();
  await expectAccessible(olga);

  await button(olga, 'Download the games').click();
  const [file] = await Promise.all([
    olga.waitForEvent('download'),
    olga.getByRole('menuitem', { name: /^PGN/ }).click(),
  ]);
  expect(file.suggestedFilename()).toBe('Friday-Swiss.pgn');
  expect(readFileSync(await file.path(), 'utf8').match(/\[Event "Friday Swiss"\]/g)).toHaveLength(1);
  await link(olga, 'Tournaments').click();
  await expect(olga.getByRole('region', { name: 'Yours' }).getByRole('listitem')).toHaveText([/Friday Swiss.*Ended/]);
  await olga.goto(`${url}/display`);
  await expect(olga.getByRole('heading', { name: /Olga.? wins/ })).toBeVisible();
});

test('a player is taken to their game from any page, unless they are busy', async ({ site, visit }) => {
  const { id, path } = await entered(site, ['Ida', 'Jan', 'Kai', 'Lev', 'Max'], { name: 'Roaming', rounds: 5 });
  const page = await visit(path, NARROW);
  await page.getByLabel('Your name').fill('Noa');
  await button(page, 'Enter the tournament').click();
  await expect(page.getByText('You are in.')).toBeVisible();
  const me = JSON.parse(await page.evaluate(`localStorage['outflank.player']`));

  /** Draws the last round's games and pairs the next. Gives the path of Noa's game. */
  async function nextRound() {
    for (const { gameId } of (await site.admin.tournaments.get(id)).rounds.at(-1)?.games ?? [])
      await site.admin.tournaments.setResult(id, gameId, { outcome: 'draw' });
    const { games } = (await site.admin.tournaments.pair(id)).rounds.at(-1);
    return `/games/${games.find(({ seats }) => Object.values(seats).includes(me.id)).gameId}`;
  }

  await link(page, 'Ratings').click();
  await expect(page).toHaveURL(await nextRound());
  await page.goBack();
  await page.reload();
  await link(page, 'Go to your game').click();
  await expect(button(page, 'Take your seat')).toBeVisible();
  await expectAccessible(page);
  await expect(page).toHaveURL(await nextRound());

  await page.goto('/account');
  const offered = await nextRound();
  await expect(link(page, 'Go to your game')).toHaveAttribute('href', offered);
  await expectAccessible(page);
  await expect(page).toHaveURL('/account');

  const { games } = site.admin.with({ token: me.token });
  const { state } = await games.create({ seat: 'black' });
  await games.join(state.id, { seat: 'white' });
  await link(page, 'Go to your game').click();
  await page.goto(`/games/${state.id}`);
  await expect(square(page, 'f5')).toBeVisible();
  const due = await nextRound();
  await expect(link(page, 'Go to your game')).toHaveAttribute('href', due);
  await expect(page).toHaveURL(`/games/${state.id}`);
  await games.resign(state.id, { seat: 'black' });
  await expect(page).toHaveURL(due);
});

test('a Swiss keeps its rounds when players enter just before it starts', async ({ site, visit }) => {
  const { id, path } = await entered(site, ['Uma', 'Vic'], { name: 'Rush', rounds: 3 });
  const relay = new SocketRelay();
  const page = await visit(path, { ...AS_ADMIN, relay });
  await button(page, 'Pair round 1').click();
  await expect(page.getByRole('dialog')).toContainText('2 players will play 1 round, since they are too few for 3');
  // The page stays out of date, as it is while an update is on its way.
  relay.toPage = ({ type }, deliver) => type === 'update' || deliver();
  await enter(site, id, ['Wyn', 'Xia']);
  await confirm(page, 'Start the tournament');
  await expect.poll(() => site.admin.tournaments.get(id)).toMatchObject({ round: 1, plannedRounds: 3 });
});

test('a seated player who makes no first move is told why they lost', async ({ site, visit }) => {
  const settings = { name: 'Quick', rules: { clock: { initialSeconds: 60 } }, firstMoveSeconds: 1 };
  const { id, players } = await entered(site, ['Ola', 'Per'], settings);
  const [{ gameId, seats }] = (await site.admin.tournaments.pair(id)).rounds[0].games;
  for (const { client } of players) await client.games.join(gameId);
  const page = await visit(`/games/${gameId}`, { player: players.find((player) => player.id === seats.black) });
  await expect(page.getByText('You made no first move in time, so the game is forfeited.')).toBeVisible();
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
  await expect(page.getByRole('dialog')).toContainText(/: now (1–0|0–1)/);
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
  await expect(page.getByRole('region', { name: 'Winner' })).toContainText(/Ann.? wins/);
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
  await expect(page.getByText('You are 1st of 3, with 1 point.')).toBeVisible();
  await page.getByRole('tab', { name: 'Standings' }).click();
  await expect(page.locator('tr[data-mine]')).toContainText('0–0–0 and 1 bye');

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
  const relay = new SocketRelay();
  const through = { relay, expectedErrors: OUTAGE };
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

  relay.toPage = () => undefined;
  for (const page of [phone, projector]) await page.context().setOffline(true);
  await relay.cut();
  for (const page of [phone, projector]) await expect(page.getByRole('alert')).toContainText('Connection lost');
  relay.toPage = PASS;
  for (const page of [phone, projector]) await page.context().setOffline(false);
  for (const page of [phone, projector]) await expect(page.getByRole('alert')).toHaveCount(0);

  // One more than fits, so the standings turn their pages.
  await (await site.newPlayer('Zed')).client.tournaments.enter(id);
  await expect(projector.getByText('page 1 of 2')).toBeVisible();
  await expect(projector.getByRole('region', { name: 'Standings' }).getByRole('listitem')).toHaveText([/Zed/]);
  await phone.getByLabel('Find a player').fill('Nobody');
  await expect(phone.getByText('No player has such a name.')).toBeVisible();
});

test('a projector keeps 13 players in one column, and shows what a large round waits for', async ({ site, visit }) => {
  const names = Array.from({ length: 34 }, (_, index) => `Entrant ${index}`);
  const { id, path } = await entered(site, names.slice(0, 13), { name: 'Large' });
  const projector = await visit(`${path}/display`);
  await expect(projector.getByRole('region', { name: '13 players entered' })).toHaveAttribute('data-columns', '1');
  await enter(site, id, names.slice(13));
  const [{ games }] = (await site.admin.tournaments.pair(id)).rounds;
  await expect(projector.getByRole('region', { name: 'Round 1' })).toContainText('of 2');
  await site.admin.tournaments.setResult(id, games[0].gameId, { outcome: 'draw' });
  await expect(projector.getByRole('region', { name: '16 left' }).getByRole('listitem')).toHaveCount(16);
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
