import { FAULTY_PLUGIN } from '../../../test/plugins';
import { AS_ADMIN, expect, expectAccessible, OUTAGE, PHONE, square, test } from './site';
import { SocketRelay } from './socket-relay';

test.use({ plugins: FAULTY_PLUGIN });

const LONG_CLOCK = { clock: { initialSeconds: 600 } };

const status = (page) => page.getByRole('status').first();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const clocks = (page) => page.getByRole('list', { name: 'Players' }).getByRole('timer');
const confirm = (page, name) => button(page.getByRole('dialog'), name).click();

/** Ada has the first seat, and Bo the second. */
async function started(site, creation = {}) {
  const [ada, bo] = [await site.newPlayer('Ada'), await site.newPlayer('Bo')];
  const { id } = (await ada.client.games.create(creation)).state;
  for (const { client } of [ada, bo]) await client.games.join(id);
  return { id, path: `/games/${id}`, ada, bo };
}

test('a clock stands still until its first move, and the page says who missed one', async ({ site, visit }) => {
  const { path, ada } = await started(site, { rules: LONG_CLOCK, firstMoveSeconds: 600 });
  const page = await visit(path, { player: ada });
  await expect(page.getByText(/^You have 9:\d\d for a first move/)).toBeVisible();
  await expect(clocks(page)).toHaveText(['10:00', '10:00']);
  await expectAccessible(page);
  await square(page, 'f5').click();
  await expect(page.getByText(/^White has 9:\d\d for a first move/)).toBeVisible();

  await page.goto((await started(site, { rules: LONG_CLOCK, firstMoveSeconds: 1 })).path);
  await expect(status(page)).toContainText('Black did not make a first move in time');
});

test('an admin awards a game', async ({ site, visit }) => {
  const { path, ada } = await started(site);
  const [player, admin] = [await visit(path, { player: ada }), await visit(path, { ...AS_ADMIN, ...PHONE })];
  await expect(status(player)).toContainText('Your turn');
  await expect(button(player, 'Award this game')).toHaveCount(0);
  await button(admin, 'Award this game').click();
  await admin.getByRole('menuitem', { name: 'Award to White' }).click();
  await confirm(admin, 'Award to White');
  for (const page of [player, admin]) await expect(status(page)).toContainText("White wins by an admin's decision");
});

test('rules that fail end the game in words for a player', async ({ site, visit }) => {
  // Publishing plays games, so it would refuse the module as one of the variant's own rules.
  await site.admin.variants.publish('may-fail', { extends: 'standard', options: ['test.faulty'] });
  const { id, path, ada, bo } = await started(site, { variant: 'may-fail', rules: { 'test.faulty': {} } });
  await ada.client.games.play(id, 'f5');
  const page = await visit(path, { player: bo, expectedErrors: /status of 500/ });
  await square(page, 'd6').click();
  await expect(page.getByRole('alert')).toContainText('The game’s rules have a fault');
  await expect(status(page)).toContainText('Nobody wins or loses');
  await expect(page.locator('body')).not.toContainText('second placement');
});

test('an outage hides the clocks, and leaves a replay and a half-made move as they were', async ({ site, visit }) => {
  const workers = { blue: ['a1', 'a5'], white: ['e5', 'e2'] };
  const heights = Array(5).fill('00000');
  const santorini = await started(site, {
    variant: 'santorini',
    rules: { ...LONG_CLOCK, 'start-position': { heights, workers } },
  });
  const blue = await visit(santorini.path, { player: santorini.ada, expectedErrors: OUTAGE });
  await square(blue, 'a5').click();
  const { id, path, ada, bo } = await started(site, { rules: LONG_CLOCK });
  await ada.client.games.play(id, 'f5');
  const white = await visit(path, { player: bo, expectedErrors: OUTAGE });
  const watcher = await visit(`${path}?ply=0`, { expectedErrors: OUTAGE });
  for (const page of [white, watcher]) await expect(status(page)).toContainText(/Your turn|White to move/);

  const start = await site.stop();
  await expect(white.getByText('Waiting for the server')).toBeVisible();
  await expect(clocks(white)).toHaveText(['–:––', '–:––']);
  await start();

  await expect(white.getByText(/^You got \d+ s back after a server outage/)).toBeVisible();
  await expect(watcher.getByText(/^White got \d+ s back/)).toBeVisible();
  await expect(square(watcher, 'f5')).toHaveAccessibleName('f5, empty');
  await expect(blue.getByText(/^You got \d+ s back/)).toBeVisible();
  await expect(square(blue, 'a4')).toHaveAccessibleName('a4, level 0, move here');
  await square(white, 'd6').click();
  await expect(watcher.getByRole('list', { name: 'Moves' }).getByRole('listitem')).toHaveCount(2);
  await expect(white.getByText('after a server outage')).toHaveCount(0);
});

test('a move shows although the socket has not brought the time given back before it', async ({ site, visit }) => {
  const { path, ada } = await started(site, { rules: LONG_CLOCK });
  const relay = new SocketRelay();
  relay.toPage = ({ type }, deliver) => type === 'events' || deliver();
  const page = await visit(path, { player: ada, relay, expectedErrors: OUTAGE });
  await expect(status(page)).toContainText('Your turn');

  // To the page, a deadline that passes with no event is a server that has stalled.
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await expect(clocks(page).first()).toHaveText('–:––');
  await page.clock.setSystemTime(Date.now());
  const start = await site.stop();
  await start();
  await square(page, 'f5').click();
  await expect(square(page, 'f5')).toHaveAccessibleName('f5, black, last move');
});

// Last, since it leaves the server with these settings.
test('a player claims a game once it is due, and a waiting game expires', async ({ site, visit }) => {
  const { path, ada, bo } = await started(site);
  const page = await visit(path, { player: bo, expectedErrors: new RegExp(`${OUTAGE.source}|status of 4`) });
  await button(page, 'Claim the game').click();
  await confirm(page, 'Claim the game');
  await expect(page.getByRole('alert')).toContainText(/^Black has until .+ to move/);
  await expect(button(page, 'Claim')).toHaveCount(0);

  const mover = await visit(path, { player: ada, expectedErrors: OUTAGE });
  await expect(status(mover)).toContainText('Your turn');
  await expect(button(mover, 'Claim the game')).toBeDisabled();
  await mover.goto(`/games/${(await ada.client.games.create({ seat: 'black' })).state.id}`);
  await expect(status(mover)).toContainText('expires');

  const start = await site.stop();
  await start({ OUTFLANK_CLAIM_HOURS: '0.0001', OUTFLANK_WAITING_HOURS: '0.0003' });
  await expect(status(mover)).toContainText('This game expired');
  await page.clock.install();
  await page.reload();
  await expect(status(page)).toContainText('Black to move');
  await page.clock.fastForward('02:00:00');
  await button(page, 'Claim').click();
  await confirm(page, 'Claim the game');
  await expect(status(page)).toContainText(/White wins by forfeit\s*Black stayed away/);
});
