import type { Page } from '@playwright/test';
import { AS_ADMIN, expect, expectAccessible, test } from './site';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const pick = (page: Page, name: string) => page.getByRole('checkbox', { name, exact: true }).check();
const yaml = (page: Page) => page.getByRole('textbox', { name: 'Definition as YAML' });
const drafts = async (page: Page): Promise<string[]> =>
  Object.values(JSON.parse(await page.evaluate("localStorage.getItem('outflank.drafts')"))).map(({ text }) => text);

test('an admin mixes rules from the gallery, and adds one to the draft', async ({ visit }) => {
  const page = await visit('/studio', AS_ADMIN);
  await page.getByRole('link', { name: 'Open the gallery' }).click();
  await pick(page, 'Wall');
  await page.getByText('Score', { exact: true }).first().click();
  await expect(page.getByRole('checkbox', { name: 'Wall' })).toBeHidden();
  await pick(page, 'Capture');
  await pick(page, 'Biggest group');
  await page.reload();
  await expect(page.getByText('Capture and Biggest group both say how the game is scored')).toBeVisible();
  await expect(button(page, 'Start a draft')).toBeDisabled();
  await expectAccessible(page);

  await button(page, 'Leave out Capture').press('Enter');
  await expect(page.getByRole('region', { name: 'Picked' })).toBeFocused();
  await button(page, 'Start a draft').dblclick();
  await expect(yaml(page)).toContainText('name: wall-biggest-group');
  const [started, ...others] = await drafts(page);
  expect(others).toEqual([]);
  expect(started).toContain('title: Wall and Biggest group\n');
  expect(started).toContain('    # The size of each group, and then the largest of those.\n    score: max(');

  await page.getByRole('tab', { name: 'Rules' }).click();
  await button(page, /Add a rule from the gallery/).click();
  await page.getByRole('searchbox').fill('colours swap');
  await page.getByRole('checkbox', { name: 'Pie rule' }).press('Space');
  await expect(page.getByText('Space picks, and Enter')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(yaml(page)).toBeFocused();
  const [added] = await drafts(page);
  expect(added.slice(0, started.length)).toBe(started);
  expect(added.slice(started.length)).toMatch(/^\s*rule:pie:/);
});

test('an admin writes a card from nothing, and finds it in the gallery once it is published', async ({
  visit,
  site,
}) => {
  const page = await visit('/studio/gallery/cards', AS_ADMIN);
  await button(page, 'Write a card from nothing').click();
  await page.keyboard.type('Sentry');
  await page.keyboard.press('Tab');
  await page.keyboard.type('No corners: not for the enemy.\n');
  await expect(yaml(page)).toBeFocused();
  await page.keyboard.press('Shift+End');
  await page.keyboard.insertText('target in corners');
  await button(page, 'Publish').click();
  await expect(page).toHaveURL(/variants\/sentry$/, { timeout: 60_000 });
  expect((await site.admin.variants.get('sentry')).definition.rules['rule:sentry']).toEqual({
    title: 'Sentry',
    summary: 'No corners: not for the enemy.',
    seat: 'blue',
    bans: [{ of: 'step', whose: 'enemy', when: 'target in corners' }],
  });

  await page.getByRole('tab', { name: 'Rules' }).click();
  await button(page, /Add a card from the gallery/).click();
  await expect(page.getByRole('region', { name: 'Published here' })).toContainText('From sentry.');
  await pick(page, 'Sentry');
  await expect(page.getByText('White holds Sentry.')).toBeVisible();
  await button(page, 'Add to the draft').click();
  await expect(yaml(page)).toBeFocused();
  const [text] = await drafts(page);
  expect(text).toContain('  rule:sentry-2:\n');
  expect(text.match(/# A ban takes moves away/g)).toHaveLength(2);
});
