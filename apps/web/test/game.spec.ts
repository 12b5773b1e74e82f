import { readFileSync } from 'node:fs';
import { AS_ADMIN, expect, expectAccessible, OUTAGE, PHONE, square, test } from './site';
import { PASS, SocketRelay } from './socket-relay';

const SMALL = { 'board-size': { rows: 4, columns: 4 } };
const WITH_A_PASS = 'c4 d2 a1 b4 c1 a2 a3 d4 d1 b1 d3 pass a4'.split(' ');
const WIPE_OUT = 'f5 d6 c5 f6 e7 f4 g5 e6 e3'.split(' ');
const MARKUP = '<img src=x onerror=alert(1)><b>Bo</b>';

const status = (page) => page.getByRole('status').first();
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Going offline alone would leave the socket that is open. */
async function cutOff(page, relay) {
  relay.toPage = () => undefined;
  await page.context().setOffline(true);
  await relay.cut();
  await expect(status(page)).toContainText('Connection lost');
}

/** One player holds every seat. */
async function playedAlone({ client }, moves, creation = {}) {
  let { state } = await client.games.create(creation);
  for (const seat of Object.keys(state.seats)) ({ state } = await client.games.join(state.id, { seat }));
  for (const move of moves) await client.games.play(state.id, move);
  return state.id;
}

test('two browsers finish a game with a pass, through a reload and a lost connection, and meet again', async ({
  site,
  visit,
}) => {
  const ada = await site.newPlayer('Ada');
  const { state } = await ada.client.games.create({
    seat: 'black',
    rules: { ...SMALL, clock: { initialSeconds: 1800 } },
    firstMoveSeconds: 230,
  });
  const relay = new SocketRelay();
  const black = await visit(`/games/${state.id}`, { player: ada, relay, expectedErrors: OUTAGE });
  const white = await visit(await black.getByLabel('Invitation link').inputValue(), PHONE);
  await expectAccessible(black);
  await white.getByLabel('Your name').fill(MARKUP);
  await button(white, 'Join as White').click();
  const watcher = await visit(`/games/${state.id}`);

  for (const [index, move] of WITH_A_PASS.entries()) {
    const mover = index % 2 === 0 ? black : white;
    if (index === 3) await white.reload();
    if (index === 5) await cutOff(black, relay);
    await expect(status(mover)).toContainText(move === 'pass' ? 'You have no move' : 'Your turn');
    if (move !== 'pass') await expect(square(mover, move)).toHaveAccessibleName(`${move}, empty, legal move`);
    await (move === 'pass' ? button(mover, 'Pass') : square(mover, move)).click();
    await expect(mover.getByRole('button', { name: `Move ${index + 1},` })).toBeVisible();
    relay.toPage = PASS;
    await black.context().setOffline(false);
  }

  for (const page of [black, white, watcher]) await expect(status(page)).toContainText('Black wins 11–5');
  await expect(status(black)).not.toContainText('Connection lost');
  await expect(black.getByRole('list', { name: 'Players' })).toContainText(MARKUP);
  await expect(black.locator('main img, main b')).toHaveCount(0);
  await expectAccessible(white);

  await button(black, 'Rematch').click();
  await expect(black.getByText('Reserved seat')).toBeVisible();
  await expect(white.getByText(/Ada.? wants a rematch/)).toBeVisible();
  await button(white, 'Accept the rematch').click();
  await expect(status(white)).toContainText('Your turn');
  await expect(status(black)).toContainText('Black to move');
  await expect(black.getByRole('timer')).toHaveText(['30:00', '30:00', /^[0-3]:/]);
});

test('the keyboard alone plays a game, and resigns it', async ({ site, visit }) => {
  const ada = await site.newPlayer('Ada');
  const page = await visit(`/games/${await playedAlone(ada, [], { variant: 'grand' })}`, { player: ada });
  await square(page, 'e4').focus();
  await page.keyboard.type('j10');
  await expect(square(page, 'j10')).toBeFocused();
  for (const key of ['Enter', 'g', '7', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(square(page, 'g6')).toHaveAccessibleName('g6, black, last move');
  await expect(status(page)).toHaveText('Black played g6. White to move');

  await button(page, 'Resign').press('Enter');
  await expect(button(page, 'Cancel')).toBeFocused();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(status(page)).toContainText('Black wins by resignation');
});

test('a move is taken while the answer to the one before is still on its way', async ({ site, visit }) => {
  const ada = await site.newPlayer('Ada');
  const relay = new SocketRelay();
  // The server gets each move, and only the game's events tell the page. No spare try gets through either.
  relay.toPage = ({ type, events }, deliver) => (type === 'answer' && events) || deliver();
  const page = await visit(`/games/${await playedAlone(ada, [])}`, { player: ada, relay });
  await page.route('**/play', () => undefined);
  await relay.following();

  for (const move of ['f5', 'd6']) await square(page, move).click();
  await expect(square(page, 'd6')).toHaveAccessibleName('d6, white, last move');
});

test('a long game names its variant first, and keeps its last move in view as the page fills', async ({
  site,
  visit,
}) => {
  const ada = await site.newPlayer('Ada');
  const id = await playedAlone(ada, [], { name: 'Long final' });
  let state = await ada.client.games.get(id);
  while (state.ply < 45) {
    const move = state.legalMoves.at(-1);
    ({ state } = await (move ? ada.client.games.play(id, move) : ada.client.games.pass(id)));
  }

  const page = await visit('/health/live', { viewport: { width: 1280, height: 800 } });
  const lastMove = page.getByRole('button', { name: 'Move 45,' });
  await page.route(/\/v1\/variants(\?|$)/, async (route) => {
    await lastMove.waitFor();
    await route.continue();
  });
  await page.goto(`/games/${id}`);
  await expect(page.getByRole('main')).toContainText(/Long final.?ReversiThe usual game/);
  await expect(lastMove).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1280, height: 680 });
  await expect(lastMove).toBeInViewport({ ratio: 1 });
});

test('anyone replays a game, sees its mistakes, downloads it and plays it on', async ({ site, visit }) => {
  const id = await playedAlone(await site.newPlayer('Ada'), WIPE_OUT);
  const page = await visit(`/games/${id}?ply=2`);
  await expect(square(page, 'd6')).toHaveAccessibleName('d6, white, last move');
  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/ply=3$/);
  await page.getByRole('slider').press('Home');
  await expect(square(page, 'f5')).toHaveAccessibleName('f5, empty');
  await page.getByRole('button', { name: 'Move 7,' }).click();
  await button(page, 'Autoplay').click();
  await expect(square(page, 'e3')).toHaveAccessibleName('e3, black, last move');
  await expect(page).toHaveURL(new RegExp(`${id}$`));

  await page.getByRole('tab', { name: 'Events' }).click();
  await page.getByText('GameEnded').first().click();
  await expect(page.getByText('"reason": "no-moves"')).toBeVisible();

  await button(page, 'Download').click();
  const saving = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Transcript' }).click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toBe(`${WIPE_OUT.join('')}\n`);

  await page.getByRole('tab', { name: 'Analysis' }).click();
  await page.getByRole('button', { name: /e6\?\? lost/ }).click({ timeout: 90_000 });
  await expect(page.getByRole('button', { name: /suggested$/ })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Fork from here').click();
  await page.getByRole('menuitem', { name: 'Play on with both sides' }).click();
  await expect(page.getByText('Forked from another game')).toBeVisible();
  await expect(square(page, 'e6')).toHaveAccessibleName('e6, empty, legal move');
});

test('a board shows holes and four colours, and an admin can void its game for all to see', async ({ site, visit }) => {
  const ada = await site.newPlayer('Ada');
  const octagon = await visit(`/games/${await playedAlone(ada, [], { variant: 'octagon' })}`);
  await expect(square(octagon, 'a1')).toHaveAccessibleName('a1, hole');

  const rolit = await visit(`/games/${await playedAlone(ada, [], { variant: 'rolit' })}`, AS_ADMIN);
  await expect(square(rolit, 'd4')).toHaveAccessibleName('d4, green');
  await expect(rolit.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveCount(4);
  const watcher = await visit(rolit.url());
  await expect(square(watcher, 'd4')).toBeVisible();
  await button(rolit, 'Void this game').click();
  await rolit.getByRole('dialog').getByRole('button', { name: 'Void this game' }).click();
  for (const page of [rolit, watcher]) await expect(status(page)).toHaveText(/Aborted\s*An admin voided this game/);
});

test('says so when there is no such game', async ({ visit }) => {
  const page = await visit('/games/none', { expectedErrors: /404/ });
  await expect(page.getByText('There is no such game')).toBeVisible();
});
