import { resolve } from 'node:path';
import { FAULTY_PLUGIN } from '../../../test/plugins';
import { AS_ADMIN, expect, test } from './site';

test.use({ plugins: [resolve(__dirname, '../../../examples/plugin/edge-budget.mjs'), FAULTY_PLUGIN].join() });

test("a plugin's module appears with its form, its problems and its clauses", async ({ visit }) => {
  const page = await visit('/studio/new/mini', AS_ADMIN);
  await page.getByPlaceholder('Add a module').fill('budget');
  await page.getByRole('option', { name: /^example\.edge-budget/ }).click();
  const card = page.getByRole('region', { name: 'example.edge-budget' });
  await expect(card.getByLabel('Moves')).toHaveValue('8');
  await card.getByLabel('Moves').fill('');
  await expect(card).toContainText('is missing', { timeout: 60_000 });
  await card.getByLabel('Moves').fill('3');
  await page.getByRole('tab', { name: 'Contract' }).click();
  await expect(page.getByRole('region', { name: 'Play' })).toContainText('by example.edge-budget', { timeout: 60_000 });
});

test('a fault found in play is shown on the board', async ({ visit }) => {
  const page = await visit('/studio/new/mini', AS_ADMIN);
  await page.getByPlaceholder('Add a module').fill('faulty');
  await page.getByRole('option', { name: /^test\.faulty/ }).click();
  await page.getByRole('button', { name: 'Show on the board' }).click({ timeout: 60_000 });
  await expect(page.getByRole('tabpanel', { name: 'Try' })).toContainText(/ of test\.faulty\. .*second placement/);
});
