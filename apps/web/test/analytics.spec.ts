import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { AS_ADMIN, expect, expectAccessible, PHONE, square, test, type Site, type Visit } from './site';

/** A win for Black. No other spec has games of these years, or with these openings. */
const game = (year: number, black: string, moves: string) =>
  `[Event "Club"]\n[Date "${year}.01.02"]\n[Black "${black}"]\n[White "Bo"]\n[Result "1-0"]\n\n${moves} 1-0\n\n`;

const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Analytics' }).getByRole('link', { name });

async function asAnalyst({ admin }: Site): Promise<Visit> {
  const { token } = await admin.call((http) => http.POST('/v1/keys', { body: { role: 'analyst', name: 'pages' } }));
  return { key: { token, role: 'analyst' } };
}

/** Waits until analytics counts that many games of the year, and so all that were stored before them. */
async function expectCounted({ admin }: Site, year: number, games: number): Promise<void> {
  await expect.poll(async () => (await admin.analytics.results({ year })).games, { timeout: 60_000 }).toBe(games);
}

test('an admin drops a file, sees what was rejected, and finds its games in the results', async ({ site, visit }) => {
  const text =
    [1961, 1962, 1963, 1964].map((year) => game(year, `Ada of ${year}`, '1. f5 f4 2. g3 g4')).join('') +
    game(1964, 'Ada', '1. f5 f4 2. g3 g4 3. h3') +
    game(1964, 'Ada', '1. f5 a1');
  const page = await visit('/analytics/import', AS_ADMIN);
  const dataTransfer = await page.evaluateHandle((content) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([content], 'club.pgn'));
    return dragged;
  }, text);
  await page.getByText('Drop files of games here').dispatchEvent('drop', { dataTransfer });
  await page.getByRole('button', { name: 'Import' }).click();
  await expect(page.getByText('5 games imported')).toBeVisible();
  await expect(page.getByText(/^club\.pgn, game 6\b.*a1/)).toBeVisible();
  await expectAccessible(page);

  await expectCounted(site, 1964, 2);
  await tab(page, 'Results').click();
  await expect(page.getByRole('row', { name: /^1964 2 100.0% \(34.2–100.0%\)/ })).toBeVisible();
  await expect(page.getByRole('figure', { name: 'Results by year' }).locator('.recharts-area-area')).not.toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('combobox', { name: 'Group by' }).click();
  await page.getByRole('option', { name: 'origin' }).click();
  await expect(page.getByRole('figure', { name: 'Results by origin' })).toContainText('import');
});

test('an analyst explores openings on a phone, and opens a game where it reached the position', async ({
  site,
  visit,
}) => {
  // The second game is the first in a mirror.
  const content = game(1951, '<b>Ada\u202e</b>', '1. f5 f6 2. d3 f4') + game(1951, 'Ada', '1. d3 c3 2. f5 e3');
  await site.admin.files.upload([{ name: 'mirrors.pgn', content }]);
  await expectCounted(site, 1951, 2);
  const page = await visit('/analytics', { ...(await asAnalyst(site)), ...PHONE });
  await expect(tab(page, '')).toHaveText(['Explorer', 'Results', 'SQL', 'Log']);

  const move = (name: string) => page.getByRole('button', { name, exact: true });
  /** The count, the results and the interval of a continuation. */
  async function figuresOf(name: string): Promise<string[]> {
    await expect(move(name)).toBeVisible();
    return (
      await page
        .getByRole('row')
        .filter({ has: move(name) })
        .getByRole('cell')
        .allTextContents()
    ).slice(1);
  }
  await square(page, 'd3').click();
  const mirrored = await figuresOf('c3');
  await move('Back').click();
  await expect(square(page, 'f5')).toHaveAccessibleName(/legal move/);
  await square(page, 'f5').click();
  expect(await figuresOf('f6')).toEqual(mirrored);

  await move('f6').click();
  await move('d3').click();
  expect(await figuresOf('f4')).toEqual(['2', '100%', '0.0–65.8%']);
  const found = page.getByRole('link', { name: '<b>Ada\\u202e</b> – Bo' });
  await expect(found).toHaveAttribute('href', /\?ply=3$/);
  await expectAccessible(page);
  await found.click();
  await expect(square(page, 'd3')).toHaveAccessibleName('d3, black, last move');
  await expect(square(page, 'f4')).toHaveAccessibleName(/^f4, empty/);
});

test('the explorer says that a variant which draws its start has no openings', async ({ site, visit }) => {
  await site.admin.variants.publish('scattered', { extends: 'standard', rules: { 'random-start': { discs: 8 } } });
  const page = await visit('/analytics?variant=scattered', {
    ...(await asAnalyst(site)),
    expectedErrors: /status of 422/,
  });
  await expect(page.getByText('This variant has no openings')).toBeVisible();
});

test('an analyst runs an example, is shown a mistake in place, and downloads an answer', async ({ site, visit }) => {
  const page = await visit('/analytics/sql', { ...(await asAnalyst(site)), expectedErrors: /status of 400/ });
  const [example] = (await site.admin.analytics.schema()).examples;
  await page.getByPlaceholder('Run an example').click();
  await page.getByRole('option', { name: example.title }).click();
  await expect(page.getByRole('columnheader')).toHaveText((await site.admin.analytics.sql(example.sql)).columns);

  const editor = page.getByRole('textbox', { name: 'Query' });
  await editor.fill('SELECT nothing_here FROM games');
  await editor.press('Control+Enter');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('nothing_here');
  await editor.fill("SELECT '=1+1' AS name, -1 AS n, chr(27) || chr(8238) AS hidden");
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download CSV' }).click();
  expect(await readFile(await (await saved).path(), 'utf8')).toBe("\ufeffname,n,hidden\n'=1+1,-1,\\u001b\\u202e\n");
  await expect(page.getByRole('cell').last()).toHaveText('\\u001b\\u202e');
  await expectAccessible(page);
});

test('a list of completions that is still pending does not open once its editor is left', async ({ visit }) => {
  const page = await visit('/analytics/sql', AS_ADMIN);
  const editor = page.getByRole('textbox', { name: 'Query' });
  const completions = page.getByRole('listbox', { name: 'Completions' });
  await expect(page.getByRole('heading', { name: 'Views' })).toBeVisible();
  // The list opens a moment after a key, so the page's time stands still until the test moves it.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);

  await editor.fill('SEL');
  await editor.blur();
  await page.clock.runFor(1000);
  await expect(completions).toHaveCount(0);

  await editor.fill('SELE');
  await page.clock.runFor(1000);
  await expect(completions).toContainText('select');
});

test('a move arrives in the tail of the log as it is played', async ({ site, visit }) => {
  const { client } = await site.newPlayer('Ada');
  const { id } = (await client.games.create({ seat: 'black' })).state;
  await client.games.join(id, { seat: 'white' });
  const page = await visit('/analytics/log', await asAnalyst(site));
  const lines = page.getByRole('listitem').filter({ has: page.locator(`a[href="/games/${id}"]`) });
  await expect(lines.first()).toContainText('GameStarted');

  await client.games.play(id, 'e6');
  await lines.getByRole('button', { name: 'DiscPlaced' }).click();
  await expect(lines.first()).toContainText('"square": "e6"');

  await page.getByPlaceholder('All types').click();
  await page.getByRole('option', { name: 'GameStarted' }).click();
  await expect(lines.getByRole('button')).toHaveText(['GameStarted']);
  await expectAccessible(page);
});
