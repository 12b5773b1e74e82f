import { expect, expectAccessible, PHONE, square, test } from './site';

const button = (within, name) => within.getByRole('button', { name, exact: true });

async function offerDraw(page) {
  await button(page, 'Offer a draw').click();
  await button(page.getByRole('dialog'), 'Offer a draw').click();
}

test('an offer is seen by all, leaves the board in place, and is declined and then accepted', async ({
  site,
  visit,
}) => {
  const [ada, bo] = [await site.newPlayer('Drew'), await site.newPlayer('Dara')];
  const { id } = (await ada.client.games.create({ seat: 'black', rules: { clock: { initialSeconds: 600 } } })).state;
  await bo.client.games.join(id);
  const black = await visit(`/games/${id}`, { ...PHONE, player: ada });
  const [white, spectator] = [await visit(`/games/${id}`, { player: bo }), await visit(`/games/${id}`)];
  await expect(square(black, 'f5')).toBeVisible();
  const place = await square(black, 'f5').boundingBox();

  await offerDraw(white);
  await expect(white.getByText('You have offered a draw.')).toBeVisible();
  for (const page of [black, spectator]) await expect(page.getByText('White offers a draw.')).toBeVisible();
  await expect(button(spectator, 'Accept')).toHaveCount(0);
  await expect(button(black, 'Accept')).toBeEnabled();
  await expect(button(black, 'Accept')).toBeInViewport({ ratio: 1 });
  expect(await square(black, 'f5').boundingBox()).toEqual(place);
  await expectAccessible(black);

  await button(black, 'Decline').click();
  await expect(white.getByText('Black declines the draw.')).toBeVisible();
  await offerDraw(white);
  await button(white, 'Withdraw').click();
  await expect(black.getByText('White withdraws the offer of a draw.')).toBeVisible();
  await offerDraw(black);
  await square(black, 'f5').click();
  await expect(white.getByRole('status').first()).toContainText('Your turn');
  await button(white, 'Accept').click();
  for (const page of [black, white, spectator]) await expect(page.getByText('Draw by agreement')).toBeVisible();
});

test('an offer leaves a picked worker picked', async ({ site, visit }) => {
  const [ada, bo] = [await site.newPlayer('Drew'), await site.newPlayer('Dara')];
  const { id } = (await ada.client.games.create({ variant: 'santorini', seat: 'blue' })).state;
  let { state } = await bo.client.games.join(id);
  for (const cell of ['b2', 'b4', 'd2', 'd4']) {
    const { games } = (state.turn === 'blue' ? ada : bo).client;
    ({ state } = await games.play(id, `place ${cell}`));
  }
  const page = await visit(`/games/${id}`, { ...PHONE, player: ada });
  await square(page, 'b2').click();
  await bo.client.games.offerDraw(id);
  await expect(page.getByText('White offers a draw.')).toBeVisible();
  await square(page, 'c3').click();
  await expect(page.getByText('Blue declines the draw.')).toBeVisible();
});

test('there is no button against a bot', async ({ site, visit }) => {
  const ada = await site.newPlayer('Drew');
  const { id } = (await ada.client.games.create({ seat: 'black' })).state;
  await ada.client.games.seatBot(id, { bot: 'random' });
  const page = await visit(`/games/${id}`, { player: ada });
  await expect(button(page, 'Resign')).toBeVisible();
  await expect(button(page, 'Offer a draw')).toHaveCount(0);
});
