import type { Page } from '@playwright/test';
import { AS_ADMIN, expect, square, test } from './site';

const CHECKED = { timeout: 60_000 };

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const open = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const nameField = (page: Page) => page.getByLabel('Name', { exact: true });
const withKomi = (points: number) => ({
  extends: 'standard',
  rules: { 'board-size': { rows: 4, columns: points === 1 ? 4 : 6 }, komi: { points } },
});

test("a child shows what its players get, and a diff shows its parent's changes", async ({ site, visit }) => {
  const { variants } = site.admin;
  await variants.publish('diff-parent', withKomi(1));
  await variants.publish('diff-child', { extends: 'diff-parent' });
  await variants.publish('diff-parent', withKomi(2));
  const page = await visit('/studio/variants/diff-child', { ...AS_ADMIN, expectedErrors: /409/ });
  await expect(page.getByLabel('Points')).toHaveValue('1');
  await expect(page.getByText('Its parent, diff-parent, has changed since revision 1')).toBeVisible(CHECKED);
  await expect(square(page, 'd4')).toBeVisible();
  await expect(square(page, 'f4')).toBeHidden();

  await page.getByLabel('Title').fill('Child');
  await button(page, 'Compare').click();
  const added = (within) => within.getByRole('group', { name: 'Differences', exact: true }).locator('ins');
  const lines = (points) => ['+ title: Child', '+ rules.board-size.columns: 6', `+ rules.komi.points: ${points}`];
  const expectAdded = (within, points) =>
    expect.poll(async () => (await added(within).allTextContents()).sort(), CHECKED).toEqual(lines(points).sort());
  await expectAdded(page, 2);

  await button(page, 'Publish').dblclick();
  await expectAdded(page.getByRole('dialog'), 2);
  await variants.publish('diff-parent', withKomi(3));
  await button(page, 'Publish these').click();
  await expect(page.getByText('diff-parent had just been published again')).toBeVisible(CHECKED);
  expect((await variants.get('diff-child')).revision).toBe(1);

  await variants.retire('diff-child');
  await button(page, 'Publish').click();
  await expectAdded(page.getByRole('dialog'), 3);
  await expect(page.getByRole('dialog')).toContainText('The variant is retired');
  await button(page, 'Publish these').dblclick();
  await expect(page.getByText('Published revision 2. The variant is retired')).toBeVisible(CHECKED);
  await expect(page.getByRole('table', { name: 'History' })).toContainText('by the admin token');

  await button(page, 'Use as draft').click();
  await expect(page.getByLabel('Points')).toHaveValue('1');
  await nameField(page).fill('diff-copy');
  await expect(page.getByText('Another name makes a copy')).toBeVisible();
  await expect(button(page, 'Publish a copy')).toBeEnabled();
});

test('a draft, its playtest and its publishing outlast reloads and a lost reply', async ({ site, visit }) => {
  const page = await visit('/studio/new/standard', { ...AS_ADMIN, expectedErrors: /ERR_FAILED/ });
  await page.getByLabel('Title').fill('Earlier');
  await page.getByRole('link', { name: 'All variants' }).click();
  await page.getByRole('link', { name: 'New variant' }).click();
  await expect(page.getByLabel('Title')).toHaveValue('');

  await nameField(page).fill('mi');
  await nameField(page).press('Home');
  await page.keyboard.type('MIN');
  await page.keyboard.press('Delete');
  await expect(nameField(page)).toHaveValue('mini');
  await open(page, 'YAML');
  await expect(button(page, 'Publish')).toHaveAccessibleDescription(/The name mini is taken/);

  const rules = "{'forbid-when:a': {expression: isEdge}, 'forbid-when:b': {expression: isCorner}}";
  await page.getByRole('textbox', { name: 'Definition as YAML' }).fill(`name: lost\nextends: mini\nrules: ${rules}`);
  await open(page, 'Rules');
  await button(page, 'Remove forbid-when:a').click();
  const expression = page.getByRole('textbox', { name: 'Expression' });
  await expression.press('ControlOrMeta+z');
  await expect(expression).toHaveText('isCorner');
  await button(page, 'Remove forbid-when:b').click();

  await open(page, 'Playtest');
  await page.getByLabel('Bot').selectOption('greedy');
  await page.getByLabel('Games', { exact: true }).fill('100000');
  await page.getByLabel('Extends').selectOption('santorini');
  await expect(page.getByLabel('Bot')).toHaveValue('');
  const playtests = [];
  page.on('request', (sent) => sent.url().endsWith('/playtests') && playtests.push(sent.postDataJSON()));
  await button(page, 'Run').dblclick(CHECKED);
  await expect(button(page, 'Cancel')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Games', { exact: true })).toHaveValue('100000', CHECKED);
  await button(page, 'Cancel').dblclick();
  await expect(page.getByText('The playtest was cancelled')).toBeVisible();
  expect(playtests).toEqual([{ definition: { gameType: 'santorini', rules: {} }, games: 100_000 }]);

  await page.route('**/v1/variants/lost', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await button(page, 'Publish').dblclick();
  await expect(page.getByRole('link', { name: 'Play it' })).toBeVisible(CHECKED);
  expect((await site.admin.variants.get('lost')).revision).toBe(1);
  await page.getByRole('link', { name: 'All variants' }).click();
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveAccessibleName('Continue Earlier');
});
