import { readFile } from 'node:fs/promises';
import { ADMIN_TOKEN, AS_ADMIN, expect, test } from './site';

test('the SQL console downloads a whole answer once, and keeps its work until the analyst signs out', async ({
  visit,
}) => {
  const page = await visit('/analytics/sql', AS_ADMIN);
  const editor = page.getByRole('textbox', { name: 'Query' });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const [asked, saved] = [[], []];
  page.on('request', (sent) => sent.method() === 'POST' && asked.push(new URL(sent.url()).pathname));
  page.on('download', (file) => saved.push(file));

  // The views' arrival configures the editor again, which can drop the selection that `fill` has just made.
  await expect(page.getByRole('heading', { name: 'Views' })).toBeVisible();
  await editor.fill("SELECT -n AS n, 'Zoë' AS name FROM generate_series(1, 12000) n");
  await button('Run').dblclick({ delay: 100 });
  await expect(page.getByText('The first 10,000 rows')).toBeVisible();
  await editor.fill('SELECT 1 / (90000 - generate_series(1, 90000))');
  await page.getByRole('link', { name: 'Results' }).click();
  await page.getByRole('link', { name: 'SQL' }).click();
  await expect(editor).toContainText('90000');
  await expect(page.getByText('You have changed the query')).toBeVisible();

  await button('Download CSV').dblclick({ delay: 100 });
  await expect(page.getByText('Saved 12,000 rows')).toBeVisible();
  await expect.poll(() => saved.length).toBe(1);
  const lines = (await readFile(await saved[0].path(), 'utf8')).split('\n');
  expect([lines.length, lines[0], lines.at(-2)]).toEqual([12_002, '\ufeffn,name', '-12000,Zoë']);
  expect(asked).toEqual(['/v1/analytics/sql', '/v1/analytics/sql/download']);

  await page.reload();
  await button('Run').click();
  await button('Download Parquet').click();
  await expect(page.getByRole('alert').filter({ hasText: 'was not saved' })).toContainText('division by zero');
  expect(saved).toHaveLength(1);

  await button('Account').click();
  await page.getByRole('menuitem', { name: /Sign out/ }).click();
  await page.getByLabel('Analyst or admin token').fill(ADMIN_TOKEN);
  await button('Sign in').click();
  await expect(editor).toContainText('GROUP BY year');
  await expect(page.getByRole('table')).toHaveCount(0);
});
