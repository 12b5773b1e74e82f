import { openAlone } from './open-alone';
import { AS_ADMIN, expect, expectAccessible, PHONE, square, test } from './site';

const CHECKED = { timeout: 60_000 };

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('Reversi on a hexagon is played by keyboard, and by a tap in the point of a cell', async ({ site, visit }) => {
  await site.admin.variants.publish('small-hexagon', { extends: 'standard', rules: { hexagon: { side: 4 } } });
  const page = await openAlone({ site, visit }, { variant: 'small-hexagon' }, [], PHONE);
  await expect(page.getByRole('gridcell')).toHaveCount(37);
  const [above, centre] = [await square(page, 'd3').boundingBox(), await square(page, 'd4').boundingBox()];
  expect(centre.x - above.x).toBeCloseTo(centre.width / 2, 0);
  await expectAccessible(page);

  await square(page, 'd4').focus();
  for (const key of ['ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(square(page, 'e2')).toHaveAccessibleName('e2, black, last move');

  const legal = page.getByRole('button', { name: /legal move$/ }).first();
  const [name, box] = [await legal.getAttribute('data-square'), await legal.boundingBox()];
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height * 1.03);
  await expect(square(page, name)).toHaveAccessibleName(`${name}, white, last move`);
});

test('teams are set up in the lobby, and their start is painted with four colours', async ({ visit }) => {
  const page = await visit('/?variant=teams');
  await expect(page.getByText('Black and Red play against White and Green.', { exact: true })).toBeVisible();
  await page.getByRole('radiogroup', { name: 'Opponent' }).locator('label', { hasText: 'A friend' }).click();
  await button(page, 'Create the game').click();
  await expect(page.getByRole('list', { name: 'Seats' })).toContainText('Green, with White');

  const studio = await visit('/studio/new/teams', AS_ADMIN);
  await studio.getByRole('tab', { name: 'Paint' }).click();
  const start = studio.getByRole('grid', { name: 'Starting board' });
  await expect(start.getByRole('button', { name: /green$/ })).toHaveCount(4, CHECKED);
});

test('a hexagon is painted with holes, discs and points, under its symmetries', async ({ site, visit }) => {
  const page = await visit('/studio/new/mini', AS_ADMIN);
  const painted = (name) => square(page.getByRole('grid', { name: 'Starting board' }), name);
  await page.getByLabel('Name', { exact: true }).fill('honeycomb');
  await page.getByRole('tab', { name: 'Paint' }).click();
  await page.getByLabel('Shape').selectOption('Hexagon');
  await page.getByLabel('Side', { exact: true }).selectOption('4');
  await expect(painted('d3')).toHaveAccessibleName('d3, black');

  await page.getByLabel('Symmetry').selectOption('Mirrored left to right');
  await painted('e1').click();
  await page.getByLabel('Symmetry').selectOption('Rotated by a half turn');
  await button(page, 'White').click();
  await painted('b3').click();
  await page.getByLabel('Symmetry').selectOption('Every rotation');
  await button(page, 'Points').click();
  await painted('a4').click();
  await expect(painted('g1')).toHaveAccessibleName(/Points.*5/);
  await expect(square(page.getByRole('grid', { name: 'Board', exact: true }), 'g1')).toHaveAccessibleName(
    /Points/,
    CHECKED,
  );

  await button(page, 'Publish').click(CHECKED);
  await expect(page.getByRole('link', { name: 'Play it' })).toBeVisible(CHECKED);
  expect((await site.admin.variants.get('honeycomb')).definition.rules).toEqual({
    'board-size': null,
    hexagon: { side: 4 },
    holes: { squares: ['e1', 'f1'] },
    'starting-discs': { white: ['b3', 'f5'] },
    'square-values': { values: { a4: 5, a7: 5, d1: 5, d7: 5, g1: 5, g4: 5 } },
  });
});
