import { AS_ADMIN, expect, expectAccessible, test } from './site';

// No other spec has an XOT game.
const XOT = '[Date "1937"]\n[Variant "xot"]\n[Result "0-1"]\n\n1. f5 f6 2. d3 c5 3. f7 d2 4. c4 b5 5. d6 c7 0-1\n';

test('an XOT game says so, is explored only on request, and can be voided as misread', async ({ site, visit }) => {
  const page = await visit('/analytics/import', AS_ADMIN);
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'x.pgn', mimeType: 'text/plain', buffer: Buffer.from(XOT) });
  await page.getByRole('button', { name: 'Import' }).click();
  const counted = async () => (await site.admin.analytics.results({ year: 1937, include: ['xot'] })).games;
  await expect.poll(counted, { timeout: 60_000 }).toBe(1);

  await page.goto('/analytics?moves=f5,f6,d3,c5,f7,d2,c4,b5');
  await expect(page.getByText('No counted game reached this position')).toBeVisible();
  await page.getByRole('checkbox', { name: 'XOT games only' }).check();
  await page.reload();
  await expect(page.getByRole('row', { name: /^d6 1\b/ })).toBeVisible();
  await expect(page.getByText('White won · 1937 · XOT')).toBeVisible();
  await expectAccessible(page);

  const [found] = (await site.admin.analytics.positions({ opening: 'xot' })).games;
  await page.goto(`/games/${found?.id}`);
  await expect(page.getByText('XOT: the first eight moves were given')).toBeVisible();
  await page.getByRole('button', { name: 'Void this game' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('checkbox', { name: /^Its file was misread/ }).check();
  await dialog.getByRole('button', { name: 'Void this game' }).click();
  await expect(dialog).toBeHidden();
  const { rows } = await site.admin.analytics.sql(
    `SELECT data FROM events WHERE stream = 'game/${found?.id}' AND type = 'GameVoided'`,
  );
  expect(rows).toEqual([[{ reason: 'misread' }]]);
});
