import { resolve } from 'node:path';
import { AS_ADMIN, expect, test } from './site';

const PLUGIN = resolve(__dirname, '../../../examples/plugin/edge-budget.mjs');

test('a variant whose plugin is gone is not offered, and the studio says why', async ({ site, visit }) => {
  // A private server, which has the plugin that the site's lacks.
  const { stdout: url } = await site.workspace.run(['db-url']);
  const env = { DATABASE_URL: url.trim(), OUTFLANK_DATA_DIR: 'elsewhere', OUTFLANK_PLUGINS: PLUGIN };
  for (const definition of [
    { name: 'thrifty', title: 'Thrifty', extends: 'mini', rules: { 'example.edge-budget': { moves: 8 } } },
    { name: 'choosy', title: 'Choosy', extends: 'mini', options: ['example.edge-budget'] },
  ]) {
    const file = site.workspace.save('variant.json', JSON.stringify(definition));
    expect(await site.workspace.run(['variant', 'publish', file], env)).toMatchObject({ code: 0 });
  }

  const lobby = await visit('/');
  await expect(lobby.getByRole('button', { name: /Choosy/ })).toBeVisible();
  await expect(lobby.getByRole('button', { name: /Thrifty/ })).toHaveCount(0);

  const studio = await visit('/studio', AS_ADMIN);
  await expect(studio.getByRole('note')).toContainText(['An option is missing', 'Cannot be played']);
  await studio.getByRole('link', { name: 'Edit Thrifty' }).click();
  await expect(studio.getByRole('note')).toContainText('version 1 of example.edge-budget');
  await expect(studio.getByRole('link', { name: 'Play it' })).toHaveCount(0);
});
