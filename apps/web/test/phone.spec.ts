import { openAlone } from './open-alone';
import { expect, PHONE, square, test } from './site';

const clock = { initialSeconds: 1800 };
const SCREENS = [
  { width: 360, height: 600, leastBoard: 290 },
  { width: 390, height: 844, leastBoard: 350 },
  { width: 844, height: 390, leastBoard: 305 },
  { width: 667, height: 375, leastBoard: 290 },
];
const START = { heights: Array(5).fill('00000'), domes: [], workers: { blue: ['a1', 'a5'], white: ['e5', 'e1'] } };
const GODS = { demeter: { seat: 'blue' }, aphrodite: { seat: 'white' }, 'start-position': START };
const sized = (side) => ({ rules: { 'board-size': { rows: side, columns: side }, clock } });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const widthOf = async (element) => (await element.boundingBox()).width;
const expectInView = (element) => expect(element).toBeInViewport({ ratio: 0.97 });

async function expectToFit(page, action) {
  for (const { leastBoard, ...size } of SCREENS) {
    await page.setViewportSize(size);
    const [board, players] = [page.getByRole('grid'), page.getByRole('list', { name: 'Players' })];
    for (const each of [board, players, page.getByRole('status').first(), button(page, action)])
      await expectInView(each);
    await expect.poll(() => widthOf(board)).toBeGreaterThan(leastBoard);
  }
}

test('a game fits a phone held either way, and a large board zooms', async ({ site, visit }) => {
  const open = (creation, moves) => openAlone({ site, visit }, creation, moves, PHONE);

  const santorini = await open({ variant: 'santorini', rules: { ...GODS, clock } }, ['move a1 a2', 'build a3']);
  await expectToFit(santorini, 'Skip the second build');
  const rolit = await open({ variant: 'rolit', rules: { clock } }, []);
  await expectToFit(rolit, 'Resign');
  await expect(rolit.getByRole('list', { name: 'Players' })).not.toContainText('1 discs');

  const reversi = await open(sized(4), 'c4 d2 a1 b4 c1 a2 a3 d4 d1 b1 d3'.split(' '));
  await expectToFit(reversi, 'Pass');
  for (const { width, height } of SCREENS) {
    await reversi.setViewportSize({ width, height });
    await reversi.getByRole('button', { name: 'Move 10,' }).tap();
    await reversi.evaluate('scrollTo(0, document.body.scrollHeight)');
    await expectInView(reversi.getByRole('grid'));
  }

  const large = await open(sized(26), []);
  await expect.poll(() => widthOf(square(large, 'm12'))).toBe(40);
  await square(large, 'm12').tap();
  await expect(square(large, 'm12')).toHaveAccessibleName(/last move/);
  await square(large, 'l12').focus();
  await large.keyboard.type('z26');
  await expectInView(square(large, 'z26'));
  await expect(square(large, 'l12')).not.toBeInViewport();
  await large.keyboard.type('l12');
  await large.keyboard.press('Enter');
  await expect(square(large, 'l12')).toHaveAccessibleName(/last move/);
  await square(large, 'z26').focus();
  await button(large, 'Previous move').tap();
  await expectInView(square(large, 'm12'));
  await button(large, 'Show the whole board').press('Enter');
  await expectInView(large.getByRole('grid'));

  await large.goto('/');
  const label = large.getByText('Play both sides');
  expect(await label.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});
