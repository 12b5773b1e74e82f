import { AS_ADMIN, expect, test } from './site';

const CHECKED = { timeout: 60_000 };

test('an admin combines parents, settles what they disagree on, and publishes', async ({ site, visit }) => {
  const { variants } = site.admin;
  const rules = { 'board-size': { rows: 4, columns: 4 }, komi: { points: 1 } };
  await variants.publish('tiny-komi', { extends: 'standard', rules });
  const page = await visit('/studio/new/mini', AS_ADMIN);
  const card = (name: string) => page.getByRole('region', { name, exact: true });
  await page.getByLabel('Name', { exact: true }).fill('mixed');
  for (const name of ['anti', 'tiny-komi']) {
    await page.getByRole('combobox', { name: 'Combined with' }).fill(name);
    await page.getByRole('listbox').getByRole('option', { name, exact: true }).click();
  }
  await page.keyboard.press('Escape');
  await expect(card('anti')).toContainText('inherited from anti');
  await expect(card('komi')).toContainText('inherited from tiny-komi');
  const findings = page.getByRole('status', { name: 'Check' });
  await expect(findings).toContainText('mini and tiny-komi give board-size different values', CHECKED);

  await card('board-size').getByRole('button', { name: 'As in tiny-komi' }).click();
  await expect(card('board-size')).toContainText('changed from mini and tiny-komi');
  await expect(findings).toContainText('No problems', CHECKED);
  await page.getByRole('tab', { name: 'YAML' }).click();
  await expect(page.getByText('extends: [mini, anti, tiny-komi]')).toBeVisible();
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await expect(page.getByText('Published revision 1')).toBeVisible(CHECKED);
  expect((await variants.get('mixed')).resolved.rules).toEqual({ ...rules, anti: {} });

  await variants.publish('tiny-komi', { extends: 'standard', rules: { ...rules, komi: { points: 2 } } });
  await page.reload();
  await expect(page.getByText('Its parent, tiny-komi, has changed since revision 1')).toBeVisible(CHECKED);
});
