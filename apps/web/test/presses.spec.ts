import { openAlone } from './open-alone';
import { expect, PHONE, square, test } from './site';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const moves = (page) => page.getByRole('list', { name: 'Moves' }).getByRole('listitem');

const START = { heights: Array(5).fill('00000'), domes: [], workers: { blue: ['a1', 'a5'], white: ['e5', 'e1'] } };
const WITH_GODS = {
  variant: 'santorini',
  rules: { hephaestus: { seat: 'blue' }, atlas: { seat: 'white' }, 'start-position': START },
};

/** The pause gives the server time to answer the first click before the second. */
const doubleClick = (control) => control.dblclick({ delay: 150 });

/** The times are given, so that a busy machine cannot turn a double tap into two. */
async function tapAt(page, control, ...seconds) {
  const { x, y, width, height } = await control.boundingBox();
  const device = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const after of seconds) {
    const touch = { x: x + width / 2, y: y + height / 2 };
    await device.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [touch],
      timestamp: start + after,
    });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: start + after });
    await expect(page.getByText('You may build again')).toBeVisible();
  }
}

test('a double click, a double tap or a held key does one thing, and the focus stays', async ({ site, visit }) => {
  const page = await openAlone({ site, visit }, WITH_GODS, [], PHONE);
  await doubleClick(square(page, 'a1'));
  await expect(square(page, 'a1')).toHaveAccessibleName(/picked$/);
  await doubleClick(square(page, 'b2'));
  await doubleClick(square(page, 'b3'));
  await expect(square(page, 'b3')).toHaveAccessibleName(/level 1, build here/);
  await square(page, 'b3').click();
  await expect(square(page, 'b3')).toHaveAccessibleName(/level 2/);

  for (const name of ['e5', 'd4']) await square(page, name).click();
  await doubleClick(square(page, 'c3'));
  await doubleClick(button(page, 'Dome'));
  await expect(moves(page)).toHaveCount(5);

  for (const name of ['b2', 'a2']) await square(page, name).click();
  await expect(square(page, 'a1')).toBeEnabled();
  await tapAt(page, square(page, 'a1'), 0, 0.2);
  await square(page, 'a1').focus();
  await button(page, 'Skip the second build').press('Enter');
  await expect(square(page, 'a1')).toBeFocused();
  await expect(square(page, 'a1')).toHaveAccessibleName(/level 1/);
  await expect(moves(page).last()).toHaveText(/skip second build/);
  await expect(page.getByRole('status').first()).toContainText('Blue skipped the second build.');
  await expect(page.locator('main')).not.toContainText(/pass|disc/i);

  await square(page, 'd4').focus();
  for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(square(page, 'd4')).toHaveAccessibleName(/picked$/);

  await button(page, 'Previous move').click();
  await button(page, 'Back to now').press('Enter');
  await expect(square(page, 'd4')).toBeFocused();
  await button(page, 'Previous move').dblclick();
  await expect(moves(page).nth(5).getByRole('button')).toHaveAttribute('aria-current');

  const small = { rules: { 'board-size': { rows: 4, columns: 4 } } };
  const reversi = await openAlone({ site, visit }, small, 'c4 d2 a1 b4 c1 a2 a3 d4 d1 b1 d3'.split(' '));
  await button(reversi, 'Pass').press('Enter');
  await expect(square(reversi, 'a4')).toBeFocused();
});
