import { AS_ADMIN, expect, expectAccessible, test } from './site';

const CHECKED = { timeout: 60_000 };
const WIPE_OUT = ['f5', 'd6', 'c5', 'f6', 'e7', 'f4', 'g5', 'e6', 'e3'];
const BAN = { summary: 'Nobody may place on c3.', bans: [{ when: 'square == c3', message: 'Not on c3.' }] };

test('an admin backtests a draft, and opens a sample where it parts from the real game', async ({ site, visit }) => {
  await site.admin.variants.publish('club-night', { extends: 'standard' });
  const { client } = await site.newPlayer('Backtester');
  for (const moves of [WIPE_OUT, ['f5', 'd6', 'c3']]) {
    const { id } = (await client.games.create({ variant: 'club-night', seat: 'black' })).state;
    await client.games.join(id, { seat: 'white' });
    for (const move of moves) await client.games.play(id, move);
    if (moves !== WIPE_OUT) await client.games.resign(id);
  }
  await site.admin.variants.publish('club-night', { extends: 'anti', rules: { 'rule:no-c3': BAN } });

  const page = await visit('/studio/variants/club-night', AS_ADMIN);
  await page.getByRole('tab', { name: 'Backtest' }).click();
  await expect(page.getByLabel('Games of')).toHaveValue('club-night');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(page.getByText('Replayed 2 games of club-night')).toBeVisible(CHECKED);
  await page.reload();
  await expect(page.getByRole('region', { name: 'Refusals' })).toContainText('rule:no-c3 refused 1 game, at ply 3');
  await expect(page.getByRole('row', { name: 'White wins' })).toContainText('0.0%100.0%+1 game');
  await expectAccessible(page);

  const refused = page.getByRole('region', { name: 'Refused', exact: true });
  await expect(refused.getByRole('link')).toHaveAttribute('href', /^\/games\/.+\?ply=3$/);
  await refused.getByRole('button', { name: 'Ply 3' }).click();
  await expect(page.getByText('c3 is refused by')).toBeVisible(CHECKED);

  await page.getByRole('button', { name: 'Remove rule:no-c3' }).click();
  await page.getByRole('tab', { name: 'Backtest' }).click();
  await expect(page.getByText('The rules have changed since this backtest.')).toBeVisible(CHECKED);

  // A draft whose parent has no games is offered others before it has run.
  await site.admin.variants.publish('never-played', { extends: 'standard' });
  await expect(async () => {
    await page.goto('/studio/extend/never-played');
    await page.getByRole('tab', { name: 'Backtest' }).click();
    await page.getByRole('button', { name: 'Run on club-night, with 2 games' }).click({ timeout: 10_000 });
  }).toPass(CHECKED);
  await expect(page.getByLabel('Games of')).toHaveValue('club-night');
});
