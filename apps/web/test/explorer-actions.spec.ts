import { AS_ADMIN, expect, square, test } from './site';

const WALL = {
  summary: 'A player may wall up a corner instead of placing.',
  actions: { wall: { when: 'canPlace', on: 'corners.filter(s, at(s) == empty)', do: [{ set: 'square', to: 'hole' }] } },
};

test("the explorer takes a rule's action, and keeps it in the address", async ({ site, visit }) => {
  await site.admin.variants.publish('walled-corners', { extends: 'standard', rules: { rule: WALL } });
  const page = await visit('/analytics?variant=walled-corners&moves=f5', AS_ADMIN);
  await page.getByRole('combobox', { name: 'Take an action' }).click();
  await page.getByRole('option', { name: 'wall h8' }).click();
  await expect(page.getByText('f5, wall h8')).toBeVisible();
  await page.reload();
  await square(page, 'd3').click();
  await expect(page.getByText('f5, wall h8, d3')).toBeVisible();
});
