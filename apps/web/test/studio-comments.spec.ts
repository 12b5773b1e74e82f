import { AS_ADMIN, expect, test } from './site';

const CHECKED = { timeout: 60_000 };
const TEXT = `# For club night.
name: noted # Short.
title: "Noted"
description: >-
  Two lines,
  folded.

extends:   mini
rules:
  # White needs it.
  komi: { points: 1 }
`;

test('comments and layout outlast the forms, publishing, going back and a copy', async ({ site, visit }) => {
  const { variants } = site.admin;
  await variants.publish('noted', TEXT);
  const page = await visit('/studio/variants/noted', AS_ADMIN);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const open = (name: string) => page.getByRole('tab', { name }).click();

  await page.getByLabel('Points').fill('2');
  await button('Publish').click();
  await expect(page.getByText('Published revision 2.')).toBeVisible(CHECKED);
  const second = TEXT.replace('points: 1', 'points: 2');
  expect((await variants.get('noted')).source).toBe(second);

  await open('YAML');
  const yaml = page.getByRole('textbox', { name: 'Definition as YAML' });
  await expect(yaml).toContainText('# White needs it.');
  await yaml.fill(second.replace('White needs it', 'Ada asked for it'));
  await button('Publish').click();
  await expect(page.getByText('Published revision 3.')).toBeVisible(CHECKED);
  await open('Revisions');
  const written = page.getByRole('group', { name: 'Differences as written' });
  await expect(written.locator('ins')).toHaveText(['+ # Ada asked for it.']);
  await expect(page.getByRole('table', { name: 'History' })).toContainText('Revision 3: comments or layout only');

  await button('Use as draft').last().click();
  await open('Rules');
  await page.getByLabel('Name', { exact: true }).fill('noted-copy');
  await button('Publish a copy').click();
  await expect(page).toHaveURL(/noted-copy$/, CHECKED);
  expect((await variants.get('noted-copy')).source).toBe(TEXT.replace('name: noted', 'name: noted-copy'));
});
