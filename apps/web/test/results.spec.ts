import { AS_ADMIN, expect, expectAccessible, PHONE, square, test } from './site';

const WIPE_OUT = ['d3', 'c3', 'b3', 'd2', 'e1', 'd6', 'd7', 'e3', 'f4'];

const status = (page) => page.getByRole('status').first();

/** One player has every seat. */
async function played({ client }, creation, moves) {
  let { state } = await client.games.create(creation);
  while (state.status === 'waiting') ({ state } = await client.games.join(state.id));
  for (const move of moves) await client.games.play(state.id, move);
  return `/games/${state.id}`;
}

test('a result says what decided it', async ({ site, visit }) => {
  const ada = await site.newPlayer('Ada');
  const position = { heights: ['00000', '00000', '00000', '00000', '20000'], workers: { blue: ['a1'], white: ['e5'] } };
  const rules = { pan: { seat: 'blue' }, 'start-position': position };
  const page = await visit(await played(ada, { variant: 'santorini', rules }, []), { player: ada, ...PHONE });
  await square(page, 'b1').click();
  await expect(status(page)).toContainText(/Blue wins\s*Pan wins by stepping down two or more levels/);

  await page.goto(await played(ada, { variant: 'anti', rules: { 'board-size': { rows: 8, columns: 8 } } }, WIPE_OUT));
  await expect(status(page)).toContainText('White wins with the lower score, 0–13');
  await expect(page.getByText('Fewer discs win.')).toBeVisible();

  await page.goto(await played(ada, { variant: 'tournament' }, WIPE_OUT));
  await expect(status(page)).toContainText(/Black wins 64–0\s*Black’s score includes the 51 empty squares/);
});

test('Rolit shows a resignation to everyone, and ranks the seats', async ({ site, visit }) => {
  const [ada, bo] = [await site.newPlayer('Ada'), await site.newPlayer('Bo')];
  const rules = { 'board-size': { rows: 4, columns: 4 } };
  let { state } = await ada.client.games.create({ variant: 'rolit', rules, seat: 'black' });
  const { id } = state;
  for (const [{ client }, seat] of [
    [bo, 'red'],
    [ada, 'white'],
    [ada, 'green'],
  ])
    await client.games.join(id, { seat });
  const [resigner, other] = [await visit(`/games/${id}`, { player: bo }), await visit(`/games/${id}`, PHONE)];

  await resigner.getByRole('button', { name: 'Resign' }).click();
  await resigner.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  for (const page of [resigner, other]) {
    await expect(status(page)).toContainText('Red resigned. The others play on.');
    await expect(page.getByRole('list', { name: 'Players' })).toContainText(/Bo[^A]*Resigned/);
    await expect(page.getByRole('list', { name: 'Moves' })).toContainText('Red resigned.');
  }
  await expect(resigner.getByRole('button', { name: 'Resign' })).toHaveCount(0);
  await expect(status(resigner)).toContainText('You are out.');
  await expect(status(other)).not.toContainText('You are out.');

  state = await ada.client.games.get(id);
  while (state.status === 'playing') ({ state } = await ada.client.games.play(id, state.legalMoves[0]));
  await expect(status(other)).toContainText(/1st \w+ \(\d+\), .*, 4th Red \(resigned\)\./);
});

test('a team game shows its teams, and one resignation loses it for both partners', async ({ site, visit }) => {
  const ada = await site.newPlayer('Ada Lovelace');
  await site.admin.variants.publish('partners', { extends: 'teams' });
  const path = await played(ada, { variant: 'partners', rules: { clock: { initialSeconds: 1800 } } }, []);
  const page = await visit(path, { player: ada, ...PHONE });
  await expect(page.getByRole('img', { name: /^Team Black and Red: \d+$/ })).toHaveCount(2);

  await page.getByRole('button', { name: 'Resign' }).click();
  await expect(page.getByRole('dialog')).toContainText('The whole team loses.');
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(status(page)).toContainText(/White and Green win by resignation\s*Black resigned\./);
  await expect(page.getByRole('list', { name: 'Players' })).toContainText(/Resigned.*1st.*2nd.*1st/);
  await expectAccessible(page);

  await expect.poll(async () => (await site.admin.analytics.results({ variant: ['partners'] })).games).toBe(1);
  const analyst = await visit('/analytics/results?variant=partners', AS_ADMIN);
  await expect(analyst.getByRole('table', { name: 'Results' })).toContainText(
    /Black and Red win\s*White and Green win\s*Draws.*0\.0%.*100\.0%/,
  );
});
