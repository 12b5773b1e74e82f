import { openAlone } from './open-alone';
import { expect, expectAccessible, PHONE, square, test } from './site';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const card = (page, name) => page.getByRole('button', { name: new RegExp(`^${name} `) });
const sees = (page, text) => expect(page.getByText(text, { exact: true })).toBeVisible();
const gods = (page) => page.getByRole('list', { name: 'Gods' }).getByRole('listitem');

/** A click waits until its square can be picked. */
async function pick(page, ...names) {
  for (const name of names) await square(page, name).click();
}

async function offer(page, ...names) {
  for (const name of names) {
    await card(page, name).click();
    await button(page, `Offer ${name}`).click();
    await expect(button(page, `Offer ${name}`)).toBeHidden();
    await expect(page.getByText(/^Sending/)).toHaveCount(0);
  }
}

async function choose(page, ...names) {
  for (const name of names) {
    await sees(page, 'Choose a god');
    await card(page, name).click();
    await expect(card(page, name)).toBeHidden();
  }
}

const dealt = (blue, white, heights, workers) => ({
  variant: 'santorini',
  rules: { [blue]: { seat: 'blue' }, [white]: { seat: 'white' }, 'start-position': { heights, workers } },
});
const TOWERS = ['00000', '00000', '00000', '30003', '00000'];

test('three draft their gods, and one who cannot move is out', async ({ site, visit }) => {
  const start = {
    heights: ['00000', '00000', '00000', '33000', '01000'],
    workers: { blue: ['c1', 'c5'], white: ['a1'], orange: ['e1', 'e5'] },
  };
  const creation = { variant: 'santorini-three', rules: { 'start-position': start } };
  const page = await openAlone({ site, visit }, creation, [], PHONE);
  await sees(page, 'Offer a first god');
  await expect(card(page, 'Circe')).toHaveCount(0);
  await offer(page, 'Atlas', 'Hera');
  await sees(page, 'Offer a third god');
  await expect(page.getByRole('button', { pressed: true })).toHaveText([/^Atlas Offered/, /^Hera Offered/]);
  await expectAccessible(page);
  await offer(page, 'Pan');
  await choose(page, 'Hera', 'Atlas');
  await button(page, 'Blue starts').click();

  await pick(page, 'c1', 'c2', 'b1');
  await expect(gods(page)).toHaveText([/Blue: Pan/, /White: Hera Out/, /Orange: Atlas/]);
  await expect(page.getByText(/could not move/i).first()).toBeVisible();
  await expect(square(page, 'a1')).not.toHaveAccessibleName(/worker/);
  await expect(square(page, 'e1')).toHaveAccessibleName('e1, level 0, orange worker, can move');
  await expectAccessible(page);
});

test('partners share their workers, beside bots', async ({ site, visit }) => {
  const player = await site.newPlayer('Ada');
  const { games } = player.client;
  const rules = { 'god-draft': { pool: ['atlas', 'hera', 'limus', 'pan', 'zeus'] } };
  const { state } = await games.create({ variant: 'santorini-teams', rules, seat: 'blue' });
  await games.join(state.id, { seat: 'orange' });
  for (const seat of ['white', 'black']) await games.seatBot(state.id, { seat, bot: 'mcts' });
  const page = await visit(`/games/${state.id}`, { player });
  await offer(page, 'Atlas', 'Hera', 'Pan', 'Zeus');
  await expect(page.getByRole('group', { name: 'Gods on offer' }).getByRole('button')).toHaveCount(3);
  await sees(page, 'Choose a god');
  await page.getByRole('group', { name: 'Gods on offer' }).getByRole('button').first().click();
  await button(page, 'Orange starts').click();

  await pick(page, 'b2', 'd4');
  await expect(gods(page)).toHaveText([/^Blue: /, /^White: /, /^Orange: /, /^Black: /]);
  await expect(square(page, 'b2')).toHaveAccessibleName(/blue and orange worker, can move/);
  await expect(page.getByRole('button', { name: /white and black worker/ })).toHaveCount(2);
  await expectAccessible(page);
});

test('Circe takes a power and gives it back', async ({ site, visit }) => {
  const page = await openAlone({ site, visit }, dealt('circe', 'pan', TOWERS, { blue: ['a1'], white: ['c1', 'e1'] }));
  await expect(gods(page)).toHaveText([
    /Blue: Circe Power of Pan +Also wins by stepping down/,
    /White: Pan Power taken by Blue +Moves and builds as usual/,
  ]);
  await pick(page, 'b1', 'a1', 'c1', 'd1', 'd2');
  await expect(gods(page)).toHaveText([/Blue: Circe +If the enemy/, /White: Pan +Also wins/]);
});

test('Circe and Eros cannot be offered together', async ({ site, visit }) => {
  const page = await openAlone({ site, visit }, { variant: 'santorini-all-gods' });
  for (const name of ['Circe', 'Eros']) await card(page, name).click();
  await sees(page, 'Circe and Eros cannot be offered together.');
  await card(page, 'Chaos').click();
  await expect(button(page, 'Offer Eros and Chaos')).toBeVisible();
});

test('Dionysus completes a tower and moves an enemy, and Chaos then draws', async ({ site, visit }) => {
  const creation = dealt('dionysus', 'chaos', TOWERS, { blue: ['a1'], white: ['e1', 'e5'] });
  const page = await openAlone({ site, visit }, creation, [], PHONE);
  const drawn = gods(page).getByText(/^Power of /);
  const first = await drawn.textContent();
  await pick(page, 'b1', 'a2');
  await sees(page, 'You may move an enemy worker');
  await expect(button(page, 'Skip the extra turn')).toBeVisible();
  await pick(page, 'e1', 'd1');
  await sees(page, 'Build with the enemy worker');
  await expect(drawn).toHaveText(first);
  await pick(page, 'd2');
  await expect(square(page, 'd1')).toHaveAccessibleName(/white worker/);
  await expect(drawn).not.toHaveText(first);
});

test('a larger board is played to its far corner', async ({ site, visit }) => {
  const creation = { variant: 'santorini', rules: { 'board-size': { rows: 6, columns: 8 } } };
  const page = await openAlone({ site, visit }, creation, ['place g5', 'place a1', 'place b3', 'place c3'], PHONE);
  await pick(page, 'g5', 'h6', 'h5');
  await expect(square(page, 'h5')).toHaveAccessibleName('h5, level 1, last move');
});
