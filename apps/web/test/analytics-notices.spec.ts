import { AS_ADMIN, expect, PHONE, test } from './site';

test('analytics warns only where it lags, fits a phone, and asks before a download is lost', async ({
  site,
  visit,
}) => {
  const content = '[Date "1941.01.02"]\n[Black "Ada"]\n[White "Bo"]\n[Result "1-0"]\n\n1. f5 f6 2. e6 f4 1-0\n';
  await site.admin.files.upload([{ name: 'one.pgn', content }]);
  await expect.poll(async () => (await site.admin.analytics.results({ year: 1941 })).games).toBe(1);
  const page = await visit('/analytics/results?by=player&variant=tournament', { ...AS_ADMIN, ...PHONE });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.route('**/v1/analytics/status', (route) =>
    route.fulfill({
      json: { head: 5000, projections: [{ name: 'analytics', sequence: 0, lag: 5000, lagSeconds: 9 }] },
    }),
  );

  const draws = page.getByRole('columnheader', { name: 'Draws' });
  await expect(draws).toBeVisible();
  const { x, width } = await draws.boundingBox();
  expect(x + width).toBeLessThan(PHONE.viewport.width);

  await expect(page.getByText('Catching up')).toBeVisible();
  await page.getByRole('link', { name: 'Log', exact: true }).click();
  await button('Pause').dblclick({ delay: 100 });
  await expect(button('Resume')).toBeVisible();
  await expect(page.getByText('Catching up')).toHaveCount(0);

  const asksBeforeLeaving = () => page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))");
  await page.route('**/sql/download', () => undefined);
  await page.getByRole('link', { name: 'SQL' }).click();
  await button('Run').click();
  await button('Download CSV').click();
  expect(await asksBeforeLeaving()).toBe(true);
  await button('Stop').click();
  await expect.poll(asksBeforeLeaving).toBe(false);
});
