import { resolve } from 'node:path';
import { openAlone } from './open-alone';
import { AS_ADMIN, expect, expectAccessible, OUTAGE, PHONE, square, test } from './site';

const PLUGINS = ['examples/games/connect-four.mjs', 'examples/games/ataxx.mjs', 'test/sampler-game.mjs'];
test.use({ plugins: PLUGINS.map((path) => resolve(__dirname, '../../..', path)).join() });

/** A check plays games, for up to ten seconds, and may wait for the one before. */
const CHECKED = { timeout: 60_000 };

const button = (page, name) => page.getByRole('button', { name, exact: true });
const reads = (page, name) => expect(square(page, name.split(',')[0])).toHaveAccessibleName(name);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a player finds Connect Four in the lobby, plays mcts, steps back and forks', async ({ visit }) => {
  const page = await visit('/');
  await expect(page.getByRole('definition').filter({ hasText: 'Drop a disc into a column' })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Ataxx/ }).locator('circle')).toHaveCount(4);
  await page.getByRole('button', { name: /^Connect Four/ }).click();
  await page.getByRole('radiogroup', { name: 'Level' }).locator('label').last().click();
  await expect(page.getByText(/^Mcts bot/)).toBeVisible();
  await button(page, 'Start the game').click();

  await reads(page, 'd6, empty, legal move, d');
  await square(page, 'd6').click();
  await expect(page.getByRole('button', { name: /^[a-g][12], yellow, last move$/ })).toBeVisible(CHECKED);
  await reads(page, 'd1, red');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Move 1,' }).click();
  await reads(page, 'd1, red, last move');
  await expect(page.getByRole('grid').getByRole('button', { disabled: false })).toHaveCount(0);
  await page.getByRole('link', { name: 'Rules of this game' }).click();
  await expect(page.getByRole('region', { name: 'How to play Connect Four' })).toContainText('Drop a disc');
  await reads(page, 'd1, empty, legal move, d');
});

test('Ataxx is played by touch, and forked once it is over', async ({ site, visit }) => {
  const page = await openAlone({ site, visit }, { variant: 'ataxx' }, [], PHONE);
  await square(page, 'b6').tap();
  await reads(page, 'b6, black, last move');
  await square(page, 'a1').tap();
  await reads(page, 'c3, empty, legal move, a1 c3');
  await reads(page, 'f7, empty');
  await expectAccessible(page);
  await button(page, 'Take back').tap();
  await reads(page, 'f7, empty, legal move');
  for (const name of ['g7', 'e5']) await square(page, name).tap();
  await reads(page, 'g7, empty, last move');

  await button(page, 'Resign').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).press('Enter');
  await page.getByRole('button', { name: 'Move 1,' }).tap();
  await button(page, 'Fork from here').tap();
  await page.getByRole('menuitem', { name: 'Play on with both sides' }).press('Enter');
  await expect(page.getByText('Forked from another game')).toBeVisible();
  await reads(page, 'g7, white, can be picked');
});

test("a plain game says why a cell is refused, in its contract's words", async ({ site, visit }) => {
  const page = await openAlone({ site, visit }, { variant: 'ataxx' }, [], { expectedErrors: /422/ });
  await square(page, 'a1').click({ force: true });
  await expect(page.getByRole('alert')).toHaveText('a1 is not empty.');
  await square(page, 'd4').click({ force: true });
  await expect(page.getByRole('alert')).toHaveText('d4 is not a legal move.');
});

test('a piece that cannot move says so, or gives the reason of the rule that holds it', async ({ site, visit }) => {
  // The disc on a1 is walled in, and that on g1 could only jump.
  const white = 'a2 a3 b1 b2 b3 c1 c2 c3 f1 f2 g2'.split(' ').map((cell) => [cell, 'white']);
  const rules = {
    'start-position': { pieces: { a1: 'black', g7: 'black', g1: 'black', ...Object.fromEntries(white) } },
    rule: { summary: 'The disc on g1 stays.', bans: [{ when: 'origin == g1' }] },
  };
  await site.admin.variants.publish('walled-in', { extends: 'ataxx', rules });
  const page = await openAlone({ site, visit }, { variant: 'walled-in' }, [], { expectedErrors: /422/ });
  await square(page, 'a1').click({ force: true });
  await expect(page.getByText(/a1 cannot move\. Pick/)).toBeVisible();
  await square(page, 'g1').click({ force: true });
  await expect(page.getByRole('alert')).toContainText('The disc on g1 stays.');
  await square(page, 'g7').click();
  await expect(page.getByText(/cannot move/)).toHaveCount(0);
});

test('the keyboard makes every kind of move, among hexagons with kinds, levels and a hole', async ({ site, visit }) => {
  const page = await openAlone({ site, visit }, { variant: 'sampler' });
  await reads(page, 'e4, south, level 12');
  await reads(page, 'a4, empty, north cell');
  await expect(square(page, 'e1')).toHaveText('<b');
  await expect(square(page, 'c3')).toHaveCount(0);
  const fillOf = (name) =>
    square(page, name)
      .locator('circle')
      .first()
      .evaluate((disc) => getComputedStyle(disc).fill);
  expect(new Set(await Promise.all(['a1', 'd4', 'e4'].map(fillOf))).size).toBe(3);

  await square(page, 'a1').focus();
  await press(page, 'Enter', '2', 'Enter');
  await expect(button(page, 'Play a1 a2')).toBeVisible();
  await press(page, 'Backspace', 'b', '1', 'Enter', 'ArrowLeft', 'Enter');
  await reads(page, 'b1, north queen, last move');

  await press(page, 'c', '2', 'Enter');
  await expect(button(page, 'Raise c2')).toBeFocused();
  await press(page, 'Tab', 'Enter');
  await expect(square(page, 'c2')).toHaveAccessibleName(/^c2, level 2/);
  await button(page, 'Rest').click();
  await expect(page.getByRole('status').first()).toContainText('West played rest');
});

test('an admin makes, tries and playtests a variant of each', async ({ visit }) => {
  const page = await visit('/studio', AS_ADMIN);
  for (const [title, module, cell, name] of [
    ['Connect Four', 'board-size', 'i1', 'i1, empty, legal move, i'],
    ['Ataxx', 'gaps', 'c3', 'c3, hole'],
  ]) {
    await page.goto('/studio');
    await page.getByRole('link', { name: `Extend ${title}` }).click();
    await page.getByLabel('Name', { exact: true }).fill(`with-${module}`);
    await page.getByPlaceholder('Add a module').fill(module);
    await page.getByRole('option', { name: new RegExp(`^${module}`) }).click();
    await expect(square(page, cell)).toHaveAccessibleName(name, CHECKED);
    await square(page, 'b6').click();
    await expect(page.getByRole('status', { name: 'Trial' })).toContainText(/(Yellow|White) to move/);

    await page.getByRole('tab', { name: 'Playtest' }).click();
    await page.getByLabel('Games', { exact: true }).fill('4');
    await page.getByLabel('Bot').selectOption('random');
    await button(page, 'Run').click();
    await expect(page.getByRole('region', { name: 'Wins' })).toContainText('4 games of random', CHECKED);
    await button(page, 'Publish').click();
    await expect(page.getByRole('link', { name: 'Play it' })).toBeVisible(CHECKED);
  }
});

test("a rule's ban and action are played, set up by hand and shown in the gallery", async ({ site, visit }) => {
  const rule = {
    summary: 'Take any disc off the board. Nobody may start in the middle.',
    bans: [{ when: "empties == 42 && move == 'd'", message: 'Start at a side.' }],
    actions: { bomb: { on: 'cells.filter(c, !(c in emptyCells))', do: [{ set: 'cell', to: 'empty' }] } },
  };
  await site.admin.variants.publish('bombs', { extends: 'connect-four', rules: { 'rule:bomb': rule } });
  const page = await openAlone({ site, visit }, { variant: 'bombs' }, [], { expectedErrors: /422/ });
  await square(page, 'd3').click({ force: true });
  await expect(page.getByRole('alert')).toContainText('Start at a side.');
  await square(page, 'a3').click();
  await button(page, 'Bomb').click();
  await square(page, 'a1').click();
  await expect(square(page, 'a1')).toHaveAccessibleName(/^a1, empty.*last move/);
  await expect(page.getByRole('status').first()).toContainText('Yellow played bomb a1.');

  const studio = await visit('/studio/variants/bombs', AS_ADMIN);
  await button(studio, 'Set up a position').click(CHECKED);
  await button(studio, 'Yellow').click();
  await square(studio, 'g1').click();
  await button(studio, 'Play from here').click();
  await reads(studio, 'g2, empty, legal move, g');

  await studio.goto('/studio');
  await studio.getByRole('link', { name: 'Connect Four rules' }).click();
  await expect(studio.getByRole('region', { name: 'Published here' }).locator('svg[viewBox="0 0 70 60"]')).toBeVisible(
    CHECKED,
  );
});

test('the explorer draws a game of a plugin, which still replays once the plugin is gone', async ({ site, visit }) => {
  const page = await openAlone({ site, visit }, { variant: 'connect-four' }, [...'abababa'], {
    expectedErrors: OUTAGE,
  });
  await expect(page.getByRole('status').first()).toContainText('Red wins');

  const line = { variant: ['connect-four'], moves: 'a,b,a,b' };
  await expect.poll(async () => (await site.admin.analytics.explorer(line)).games, CHECKED).toBe(1);
  const explorer = await visit('/analytics?variant=connect-four&moves=a', AS_ADMIN);
  await expect(square(explorer, 'b1')).toHaveAccessibleName(/played in/);
  await square(explorer, 'b4').click();
  await reads(explorer, 'b1, yellow, last move');
  await explorer.close();

  await (
    await site.stop()
  )({ OUTFLANK_PLUGINS: '' });
  await page.reload();
  await reads(page, 'a4, red, last move');
  await page.getByRole('button', { name: 'Move 2,' }).click();
  await reads(page, 'b1, yellow, last move');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.getByRole('list', { name: 'My games' })).toContainText('Connect Four');
  await expect(page.getByRole('button', { name: /^Connect Four/ })).toHaveCount(0);
  await page.close();
  await (
    await site.stop()
  )();
});
