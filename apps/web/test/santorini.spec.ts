import { expect, expectAccessible, PHONE, square, test } from './site';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const card = (page, name) => page.getByRole('button', { name: new RegExp(`^${name} `) });
const sees = (page, text) => expect(page.getByText(text, { exact: true })).toBeVisible();
const gods = (page) => page.getByRole('list', { name: 'Gods' }).getByRole('listitem');

/** A click waits until its square can be picked. */
async function pick(page, ...names) {
  for (const name of names) await square(page, name).click();
}

const dealt = (blue, white) => ({
  variant: 'santorini',
  rules: {
    [blue]: { seat: 'blue' },
    [white]: { seat: 'white' },
    'start-position': {
      heights: ['00000', '00000', '00230', '01000', '00000'],
      domes: ['e1'],
      workers: { blue: ['a1', 'a5'], white: ['e5', 'e2'] },
    },
  },
});

async function openAlone({ site, visit }, creation, options = {}) {
  const player = await site.newPlayer('Ada');
  const { state } = await player.client.games.create({ ...creation, seat: 'blue' });
  await player.client.games.join(state.id);
  return visit(`/games/${state.id}`, { player, ...options });
}

test('two browsers play Artemis against Atlas to a win', async ({ site, visit }) => {
  const [ada, bo] = [await site.newPlayer('Ada'), await site.newPlayer('Bo')];
  const { state } = await ada.client.games.create({ ...dealt('artemis', 'atlas'), seat: 'blue' });
  await bo.client.games.join(state.id);
  const blue = await visit(`/games/${state.id}`, { player: ada });
  const white = await visit(`/games/${state.id}`, { player: bo, ...PHONE });
  await expect(gods(white)).toHaveText([/Blue: Artemis +May take a second step/, /White: Atlas +May build a dome/]);
  await sees(white, 'Blue is to move a worker');
  await expect(square(white, 'a1')).toHaveAccessibleName('a1, level 0, blue worker');

  await pick(blue, 'a5');
  await expect(square(blue, 'a4')).toHaveAccessibleName('a4, level 0, move here');
  await pick(blue, 'a5');
  await expect(square(blue, 'a5')).toHaveAccessibleName('a5, level 0, blue worker, can move');
  await pick(blue, 'a1', 'b2');
  await sees(blue, 'You may move again');
  await button(blue, 'Skip the second move').click();
  await sees(blue, 'Build');
  await pick(blue, 'b1');
  await expect(square(white, 'b1')).toHaveAccessibleName('b1, level 1, last move');
  await expect(square(white, 'b2')).toHaveAccessibleName('b2, level 1, blue worker, last move');

  for (const name of ['e5', 'd5']) await square(white, name).tap();
  await sees(white, 'Build');
  await square(white, 'c5').tap();
  await expectAccessible(white);
  await button(white, 'Dome').tap();
  await expect(square(blue, 'c5')).toHaveAccessibleName('c5, level 0, dome, last move');

  await pick(blue, 'b2', 'c3');
  await expect(square(blue, 'c3')).toHaveAccessibleName(/blue worker, picked/);
  await pick(blue, 'd3');
  for (const page of [blue, white]) await expect(page.getByRole('status').first()).toContainText('Blue wins');

  await blue.getByRole('button', { name: 'Move 1,' }).click();
  await sees(blue, 'Blue may move again');
  await expect(blue.getByRole('grid').getByRole('button', { disabled: false })).toHaveCount(0);
});

test('gods are drafted and workers placed', async ({ site, visit }) => {
  const page = await openAlone({ site, visit }, { variant: 'santorini-gods' });
  await sees(page, 'Offer two gods');
  for (const name of ['Zeus', 'Selene', 'Apollo']) await card(page, name).click();
  await expect(page.getByRole('button', { pressed: true })).toHaveText([/^Apollo +May step onto/, /^Selene/]);
  await expectAccessible(page);
  await button(page, 'Offer Selene and Apollo').click();
  await sees(page, 'Choose a god');
  await card(page, 'Apollo').click();
  await button(page, 'Blue starts').click();

  for (const [name, seat] of Object.entries({ b2: 'blue', d4: 'blue', b4: 'white', d2: 'white' })) {
    await pick(page, name);
    await expect(square(page, name)).toHaveAccessibleName(new RegExp(`${seat} worker`));
  }
  await expect(gods(page)).toHaveText([/Blue: Selene Female worker: b2/, /White: Apollo/]);
  await expect(square(page, 'b2')).toHaveAccessibleName('b2, level 0, blue worker, can move, Female worker (blue)');
});

test('the keyboard alone plays a turn, and takes back a pick', async ({ site, visit }) => {
  const page = await openAlone({ site, visit }, dealt('atlas', 'pan'));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await square(page, 'a5').focus();
  await press('Enter');
  await expect(square(page, 'a5')).toHaveAccessibleName(/picked$/);
  await press('Escape');
  await expect(square(page, 'a5')).toHaveAccessibleName(/can move$/);
  await press('a', '1', 'Enter', 'ArrowUp', 'Enter');
  await sees(page, 'Build');

  await press('ArrowRight', 'Enter');
  await expect(button(page, 'Block')).toBeFocused();
  await press('Escape');
  await expect(square(page, 'b2')).toBeFocused();
  await press('Enter', 'Tab', 'Enter');
  await expect(square(page, 'b2')).toHaveAccessibleName('b2, level 1, dome, last move');
  await expect(square(page, 'b2')).toBeFocused();
});
