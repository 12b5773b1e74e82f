import type { Page } from '@playwright/test';
import { AS_ADMIN, expect, expectAccessible, square, test, type Site } from './site';

/** No other spec has games of these years, or with these openings. */
const game = (year: number, black: string, white: string, moves = 'f5') =>
  `[Date "${year}.01.02"]\n[Black "${black}"]\n[White "${white}"]\n[Result "1-0"]\n\n1. ${moves} 1-0\n\n`;

async function importGames({ admin }: Site, games: string[], lastYear: number): Promise<void> {
  await admin.files.upload([{ name: 'club.pgn', content: games.join('') }]);
  await expect.poll(async () => (await admin.analytics.results({ year: lastYear })).games, { timeout: 60_000 }).toBe(1);
}

/** Holds back the answers to a route until the function that it gives is called. */
async function hold(page: Page, route: string): Promise<() => void> {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/v1/analytics/${route}?*`, (held) => released.then(() => held.continue()));
  return release;
}

const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Analytics' }).getByRole('link', { name });

test('results break at years with no games, and page and search the players', async ({ site, visit }) => {
  const years = [1901, 1902, 1905, 1908, 1909];
  const games = Array.from({ length: 30 }, (_, n) => game(years[n % 5], `Paged ${n}`, `Paged ${n + 30}`));
  await importGames(site, [...games, game(1910, 'Paged Émile', 'Paged Émile')], 1910);
  const page = await visit('/analytics/results', AS_ADMIN);
  const line = page.locator('.recharts-line-curve').first();
  await expect(line).toHaveAttribute('d', /^M[^ML]+L[^ML]+M[^ML]+M/);

  const release = await hold(page, 'results');
  await page.getByRole('combobox', { name: 'Group by' }).click();
  await page.getByRole('option', { name: 'player' }).click();
  await expect(page.getByRole('searchbox')).toBeVisible();
  await expect(page.getByRole('row')).toHaveCount(0);
  release();

  await page.getByRole('searchbox').pressSequentially('paged ');
  await expect(page.getByText('1–50 of 61 players')).toBeVisible();
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page.getByRole('row')).toHaveCount(12);
  await tab(page, 'Explorer').click();
  await page.reload();
  await tab(page, 'Results').click();
  await expect(page.getByText('51–61 of 61 players')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('searchbox').fill('paged éMILE');
  await expect(page.getByRole('row').last().getByRole('cell').nth(1)).toHaveText('1');
  await expect(page.getByRole('row')).toHaveCount(2);
});

test('the explorer reads moves in a row, and says what it merges and which games are turned', async ({
  site,
  visit,
}) => {
  const games = [game(1911, 'Upright', 'Bo', 'f5 d6 c7 f3 e3'), game(1912, 'Turned', 'Bo', 'c4 e3 f2 c6 d6')];
  await importGames(site, games, 1912);
  const page = await visit('/analytics?moves=f5d6c7', AS_ADMIN);
  await expect(page.getByText(/^2 games reached this position, by any order of moves.*mirrored/)).toBeVisible();
  const found = (name: string) => page.getByRole('link', { name }).locator('..');
  await expect(found('Turned')).toContainText('Opens rotated by a half turn');
  await expect(found('Upright')).not.toContainText('Opens');

  const release = await hold(page, 'explorer');
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(page).toHaveURL(/moves=f5%2Cd6$/);
  await expect(page.getByRole('table')).toHaveCount(0);
  await expect(square(page, 'f3')).not.toHaveAccessibleName(/played in/);
  release();

  await page.getByRole('button', { name: 'c7', exact: true }).dblclick({ delay: 100 });
  await tab(page, 'Results').click();
  await tab(page, 'Explorer').click();
  await expect(square(page, 'c7')).toHaveAccessibleName(/last move/);
});
