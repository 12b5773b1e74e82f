import type { Page } from '@playwright/test';
import { AS_ADMIN, expect, expectAccessible, PHONE, square, test } from './site';

/** A check plays games, for up to ten seconds, and may wait for the one before. */
const CHECKED = { timeout: 60_000 };

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const open = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const findings = (page: Page) => page.getByRole('status', { name: 'Check' });
const expectSound = (page: Page) => expect(findings(page)).toContainText('No problems', CHECKED);
const yaml = (page: Page) => page.getByRole('textbox', { name: 'Definition as YAML' });
const underlined = (page: Page) => page.locator('.cm-lintRange-error');
const on = (page: Page, board: string, name: string) =>
  page.getByRole('grid', { name: board, exact: true }).getByRole('button', { name: new RegExp(`^${name},`) });

test('an admin paints, playtests and publishes a variant that a player then plays', async ({ site, visit }) => {
  const page = await visit('/studio', AS_ADMIN);
  await page.getByRole('link', { name: 'Extend Mini Reversi' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Studio Pond');
  await page.getByLabel('Title').fill('<b>Pond</b>');
  await expect(page.getByRole('region', { name: 'board-size' })).toContainText('inherited from mini');

  await open(page, 'Paint');
  await on(page, 'Starting board', 'a1').hover();
  await page.mouse.down();
  await on(page, 'Starting board', 'b1').hover();
  await page.mouse.up();
  await button(page, 'White').click();
  await on(page, 'Starting board', 'f6').press('Enter');
  await expect(on(page, 'Board', 'f6')).toHaveAccessibleName('f6, white', CHECKED);

  await open(page, 'Rules');
  await page.getByPlaceholder('Add a module').fill('illegal');
  await page.getByRole('option', { name: /^forbid-when/ }).click();
  await page.getByLabel('Label').pressSequentially('early');
  await page.getByRole('textbox', { name: 'Expression' }).fill('isEdge && plced < 8');
  await expect(underlined(page)).toHaveText('plced', CHECKED);
  await expect(button(page, 'Publish')).toBeDisabled();
  await expectAccessible(page);
  await page.reload();
  await open(page, 'YAML');
  await expect(yaml(page)).toContainText('squares: [a1, b1]');
  await expect(underlined(page)).toHaveText('plced', CHECKED);
  await open(page, 'Rules');
  await page.getByRole('textbox', { name: 'Expression' }).fill('placed < 8 && ');
  await page.getByRole('textbox', { name: 'Expression' }).press('End');
  await button(page, 'isEdge').click();
  await expectSound(page);

  await expect(page.getByRole('status', { name: 'Trial' })).toHaveAttribute('aria-busy', 'false');
  await on(page, 'Board', 'c2').click();
  await expect(page.getByRole('status', { name: 'Trial' })).toContainText('White to move');
  await button(page, 'Undo').click();
  await expect(on(page, 'Board', 'c2')).toHaveAccessibleName(/^c2, empty, legal move/);

  await open(page, 'Contract');
  const contract = page.getByRole('tabpanel', { name: 'Contract' });
  await expect(contract).toContainText('move-forbiddenAdded for this variant’s modules', CHECKED);
  await expect(contract).toContainText('Bent by start-position, in place of');
  await expect(contract).toContainText('Waived by start-position', CHECKED);

  await open(page, 'Playtest');
  await page.getByLabel('Games', { exact: true }).fill('12');
  await page.getByLabel('Bot').selectOption('random');
  await page.getByLabel('Seed').fill('5');
  await button(page, 'Run').click();
  await expect(page.getByRole('region', { name: 'Wins' })).toContainText('12 games of random, seed 5', CHECKED);
  await open(page, 'Paint');
  await expectAccessible(page);
  await page.getByRole('region', { name: 'Sample games' }).getByRole('button').first().click();
  await expect(page.getByRole('status', { name: 'Trial' })).toHaveText(/wins|Draw/);

  await button(page, 'Publish').click();
  const link = page.getByRole('link', { name: 'Play it' });
  await expect(link).toHaveAttribute('href', '/?variant=studio-pond', CHECKED);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Pond</b>');
  expect((await site.admin.variants.get('studio-pond')).definition.rules).toEqual({
    'board-size': null,
    holes: { squares: ['a1', 'b1'] },
    'start-position': { board: ['......', '......', '..OX..', '..XO..', '......', '.....O'] },
    'forbid-when:early': { expression: 'placed < 8 && isEdge', message: 'No edges yet.' },
  });

  const player = await visit('/?variant=studio-pond');
  await button(player, 'Start the game').click();
  await player.waitForURL(/games/);
  await expect(square(player, 'b1')).toHaveAccessibleName('b1, hole');
  await player
    .getByRole('button', { name: /legal move/ })
    .first()
    .click();
  await expect(player.getByRole('button', { name: /last move/ })).toBeVisible();
});

test('a draft outlasts a conflict, and revisions are compared and retired, on a phone', async ({ site, visit }) => {
  const first = { extends: 'standard', rules: { 'board-size': { rows: 4, columns: 4 }, komi: { points: 1 } } };
  await site.admin.variants.publish('studio-komi', first);
  const page = await visit('/studio/variants/studio-komi', { ...AS_ADMIN, ...PHONE, expectedErrors: /409/ });
  await button(page, 'Publish').click();
  await expect(page.getByText('Nothing changed')).toBeVisible(CHECKED);

  await page.getByLabel('Points').fill('2.5');
  await site.admin.variants.publish('studio-komi', { ...first, title: 'Theirs' });
  await button(page, 'Publish').click();
  await expect(page.getByText('Revision 2 was published while you were editing')).toBeVisible(CHECKED);
  await button(page, 'Compare').click();
  const differences = page.getByRole('group', { name: 'Differences', exact: true });
  await expect(differences.locator('del')).toHaveText([/title: Theirs/, /points: 1/]);
  await expectAccessible(page);
  await button(page, 'Go on with my draft').click();
  await button(page, 'Publish').click();
  await expect(page.getByText('Published revision 3.')).toBeVisible(CHECKED);
  await page.getByLabel('From', { exact: true }).selectOption('Revision 1');
  await expect(differences.locator('del, ins')).toHaveText([/points: 1/, /points: 2.5/]);

  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: 'Retire' }).click();
  await button(page, 'Retire').click();
  await page.getByRole('link', { name: 'All variants' }).click();
  await expect(page.getByRole('region', { name: 'Retired' })).toContainText('studio-komi');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Edit studio-komi' }).click();
  await button(page, 'Restore').click();
  await expect(page.getByRole('link', { name: 'Play it' })).toBeVisible();
});

test('the YAML and the forms keep in step', async ({ visit }) => {
  const page = await visit('/studio/new/mini', AS_ADMIN);
  await open(page, 'YAML');
  await yaml(page).fill('extends: mini\nextends: anti');
  await expect(findings(page)).toContainText('Line 2: Map keys must be unique');
  await expect(button(page, 'Publish')).toBeDisabled();

  await yaml(page).fill("extends: mini # Small.\nrules: {forbid-when: {expression: 'isCorner'}}");
  await expect(button(page, 'Publish')).toBeEnabled(CHECKED);

  await open(page, 'Rules');
  await page.getByPlaceholder('Add a module').fill('torus');
  await page.getByRole('option', { name: /^torus Lines/ }).click();
  await page.getByLabel('Label').pressSequentially('zero');
  await button(page, 'Remove forbid-when:zero').click();
  await button(page, 'Remove torus').click();
  await button(page, 'Drop board-size').click();
  await open(page, 'YAML');
  await expect(yaml(page).locator('.cm-line')).toHaveText(['extends: mini # Small.', 'rules:', 'board-size: null', '']);
  await expect(on(page, 'Board', 'h8')).toBeVisible(CHECKED);
});

test('a variant of Santorini has its own modules and board, and its playtest can be cancelled', async ({ visit }) => {
  const page = await visit('/studio/new/santorini', AS_ADMIN);
  await page.getByPlaceholder('Add a module').fill('stepping down');
  await page.getByRole('option', { name: /^pan/ }).click();
  await page.getByRole('region', { name: 'pan' }).getByLabel('Seat').selectOption('white');
  await expect(page.getByRole('tab', { name: 'Paint' })).toBeHidden();
  await expectSound(page);
  await expect(square(page, 'e5')).toBeVisible();

  await open(page, 'Playtest');
  await page.getByLabel('Games', { exact: true }).fill('100000');
  await button(page, 'Run').click();
  await expect(page.getByRole('progressbar', { name: 'Games played' })).toBeAttached();
  await button(page, 'Cancel').click();
  await expect(page.getByText('The playtest was cancelled')).toBeVisible();
});

test('the address for editing a built-in variant opens a draft that extends it', async ({ visit }) => {
  const page = await visit('/studio/variants/mini', AS_ADMIN);
  await expect(page.getByRole('region', { name: 'board-size' })).toContainText('inherited from mini');
});
