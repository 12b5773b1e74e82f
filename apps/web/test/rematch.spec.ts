import { expect, expectAccessible, PHONE, square, test } from './site';
import { SocketRelay } from './socket-relay';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('two players who press Rematch at once meet in one game, and can find it again', async ({ site, visit }) => {
  const [ada, bo] = [await site.newPlayer('Ada'), await site.newPlayer('Bo')];
  const { id } = (await ada.client.games.create({ seat: 'black', name: 'Friday' })).state;
  await bo.client.games.join(id);
  await bo.client.games.resign(id);
  await ada.client.games.create({ variant: 'santorini', seat: 'blue', reserved: { white: bo.id } });

  // Neither command reaches the server until both have been sent. A try takes the socket, and a spare try HTTP.
  const [pages, senders, held] = [[], new Set(), []];
  for (const player of [ada, bo]) {
    const hold = (deliver) => {
      held.push(deliver);
      if (senders.add(player).size === 2) for (const each of held.splice(0)) each();
    };
    const relay = new SocketRelay();
    relay.toServer = ({ type }, deliver) => (type === 'command' ? hold(deliver) : deliver());
    const page = await visit(`/games/${id}`, { player, relay });
    await page.route('**/rematch', (route) =>
      route.request().method() === 'POST' ? hold(() => route.continue().catch(() => undefined)) : route.continue(),
    );
    pages.push(page);
  }
  await Promise.all(pages.map((page) => button(page, 'Rematch').dblclick()));
  for (const page of pages) await expect(square(page, 'f5')).toBeVisible();
  await expect(pages[1].getByRole('status').first()).toContainText('Your turn');
  await expect(pages[1].getByRole('heading', { name: 'Friday' })).toBeVisible();
  expect(senders.size).toBe(2);
  const link = pages[1].url();
  await expect(pages[0]).toHaveURL(link);

  await pages[0].goBack();
  await pages[0].getByRole('link', { name: 'Go to the rematch' }).click();
  await expect(pages[0]).toHaveURL(link);

  // Whoever still waits at an offer that is over sees the next one there.
  const second = link.split('/').at(-1);
  await bo.client.games.resign(second);
  await button(pages[0], 'Rematch').click();
  await expect(pages[0].getByText('Reserved seat')).toBeVisible();
  await ada.client.games.leave(pages[0].url().split('/').at(-1));
  const { state: next } = await bo.client.games.rematch(second);
  await expect(pages[0].getByText('Bo wants a rematch.')).toBeVisible();
  await button(pages[0], 'Accept the rematch').click();
  await expect(pages[0]).toHaveURL(`/games/${next.id}`);
});

test('a friend with no seat is told why, and forks the game against a bot of their choice', async ({ site, visit }) => {
  const [ada, bo] = [await site.newPlayer('Ada'), await site.newPlayer('Bo')];
  const kept = (await ada.client.games.create({ seat: 'black', reserved: { white: bo.id } })).state;
  const friend = await visit(`/games/${kept.id}`, { ...PHONE, expectedErrors: /status of 409/ });
  await expect(friend.getByText('Every free seat is kept for another player')).toBeVisible();

  const { id } = (await ada.client.games.create({ seat: 'black' })).state;
  await friend.goto(`/games/${id}`);
  await friend.getByLabel('Your name').fill('Cy');
  // A newcomer has no socket of their own until they have a token, so their first command takes HTTP.
  let seating;
  await friend.route('**/join', async (route) => {
    await (seating ??= ada.client.games.seatBot(id, { bot: 'random' }));
    await route.continue();
  });
  await button(friend, 'Join as White').click();
  await expect(friend.getByRole('alert')).toHaveText('That seat has just been taken.');
  await expect(friend.getByText('Every seat is taken, so you are watching.')).toBeVisible();

  await button(friend, 'Fork from here').click();
  await friend.getByRole('menuitem', { name: 'Play on against a bot' }).click();
  const dialog = friend.getByRole('dialog');
  await expect(dialog).toContainText('Random bot.');
  await dialog.getByText('2', { exact: true }).click();
  await expectAccessible(friend);
  await button(dialog, 'Start the game').click();
  await expect(friend.getByText('Forked from another game')).toBeVisible();
  const fork = await site.admin.games.get(friend.url().split('/').at(-1));
  expect(fork.seats).toMatchObject({ black: { name: 'Cy' }, white: { bot: { id: 'greedy' } } });
});
