import type { Page } from '@playwright/test';
import { AS_ADMIN, expect, test } from './site';
import { SocketRelay } from './socket-relay';

/** A check plays games, for up to ten seconds, and may wait for the one before. */
const CHECKED = { timeout: 60_000 };

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const open = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const painted = (page: Page, name: string) =>
  page.getByRole('grid', { name: 'Starting board' }).getByRole('button', { name: new RegExp(`^${name},`) });

test('a pool of three binds, and only what a variant accepts is offered', async ({ site, visit }) => {
  const relay = new SocketRelay();
  const page = await visit('/studio/new/santorini', { ...AS_ADMIN, relay, expectedErrors: /status of 4\d\d/ });
  await page.getByPlaceholder('Add a module').fill('god-draft');
  await page.getByRole('option', { name: /^god-draft/ }).click();
  await page.getByPlaceholder('Pick from the list').fill('stepping down');
  await page.getByRole('option', { name: /^pan.*stepping down/ }).click();
  await open(page, 'YAML');
  await expect(page.getByRole('textbox', { name: 'Definition as YAML' })).toContainText(/artemis\W+pan/);

  const rules = { 'god-draft': { pool: ['apollo', 'atlas', 'pan'] } };
  for (const parent of ['santorini', 'santorini-gods']) {
    await site.admin.variants.publish(`three-of-${parent}`, { extends: parent, rules });
    await page.goto(`/?variant=three-of-${parent}`);
    await page.getByText('More options').click();
    await expect(page.getByRole('dialog').getByRole('checkbox')).toHaveAccessibleName('Start position');
    await expect(page.getByLabel(/’s god|First player/)).toHaveCount(0);
  }
  const created = [];
  page.on('request', (sent) => sent.method() === 'POST' && sent.url().endsWith('/games') && created.push(sent));
  await button(page, 'Start the game').dblclick();
  await page.waitForURL(/games/);
  expect([...created, ...relay.sent.filter(({ command }) => command === 'create')]).toHaveLength(1);
  const { position } = await site.admin.games.get(new URL(page.url()).pathname.split('/').at(-1));
  expect(position.stage.cards).toEqual(rules['god-draft'].pool);

  await site.admin.variants.publish('far-hole', {
    extends: 'standard',
    rules: { holes: { squares: ['g8'] }, clock: { initialSeconds: 60 } },
    options: ['board-size', 'start-position', 'handicap'],
  });
  await page.goto('/?variant=far-hole');
  const size = page.getByLabel('Board size', { exact: true });
  await expect(size.getByRole('option')).toHaveText(['As usual', '8 × 8', '10 × 10', '12 × 12', 'Custom']);
  await page.getByText('More options').click();
  await expect(page.getByLabel('Start position')).toBeVisible();
  await size.selectOption('Custom');
  await expect(page.getByLabel('Start position')).toHaveCount(0);
  await page.getByLabel('Rows').fill('5');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(/^Board size: this does not suit the variant/);
  await expect(page.getByText('played with a clock: 1 min')).toBeVisible();

  await page.getByLabel('Label').fill('Final');
  await page.reload();
  await expect(page.getByLabel('Rows')).toHaveValue('5');
  await expect(page.getByLabel('Label')).toBeVisible();
  await expect(page.getByLabel('Label')).toHaveValue('Final');
  await page.keyboard.press('Escape');
  await page.goto('/?variant=far-hole');
  await expect(size).toHaveValue('');
  await page.getByText('More options').click();
  await page.getByLabel('Handicap').check();
  await expect(page.getByLabel('Seat').getByRole('option')).toHaveText(['black', 'white']);
});

test('painting keeps the other rules, shows a handicap, and can be undone', async ({ site, visit }) => {
  const rules = { 'board-size': { rows: 4, columns: 4 }, rolit: { players: 3 }, handicap: { seat: 'red', corners: 1 } };
  await site.admin.variants.publish('small-rolit', { extends: 'rolit', rules });
  const page = await visit('/studio/variants/small-rolit', AS_ADMIN);
  await open(page, 'Paint');
  await expect(painted(page, 'a1')).toHaveAccessibleName('a1, red', CHECKED);
  await button(page, 'Green').click();
  for (const name of ['d1', 'd4', 'a1']) await painted(page, name).click();
  await expect(page.getByText('Another rule puts that disc there')).toBeVisible();
  await open(page, 'Rules');
  await page.getByLabel('Title').fill('Kept');
  await page.reload();
  await open(page, 'Paint');
  await button(page, 'Undo painting').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Kept');
  await expect(painted(page, 'd4')).toHaveAccessibleName(/d4, empty/);
  await expect(page.getByText('no seat plays green')).toBeVisible(CHECKED);
  await button(page, 'Publish').click();
  const published = async () => (await site.admin.variants.get('small-rolit')).definition.rules;
  await expect.poll(published, CHECKED).toEqual({ ...rules, 'starting-discs': { green: ['d1'] } });

  await site.admin.variants.publish('one-line', { extends: 'mini', rules: { 'opening-list': { lines: ['e4'] } } });
  await page.goto('/studio/variants/one-line');
  await open(page, 'Paint');
  await button(page, 'Black').click();
  await painted(page, 'a1').click();
  await open(page, 'YAML');
  await expect(page.getByRole('textbox', { name: 'Definition as YAML' })).toContainText(
    /opening-list.*e4.*starting-discs/s,
  );
  await open(page, 'Rules');
  await expect(page.locator('input[type=hidden][value*=clock]')).toHaveValue('starting-player,start-position,clock');
});
