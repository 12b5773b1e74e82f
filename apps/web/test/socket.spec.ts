import type { Page } from '@playwright/test';
import { startNetwork } from './network';
import { expect, hide, square, test, type Site } from './site';
import { PASS, SocketRelay } from './socket-relay';

const status = (page: Page) => page.getByRole('status').first();

/** Ada is Black in each game, and Bo is White. */
async function started(site: Site, count: number) {
  const [ada, bo] = [await site.newPlayer('Ada'), await site.newPlayer('Bo')];
  const ids = [];
  while (ids.length < count) {
    ids.push((await ada.client.games.create({ seat: 'black' })).state.id);
    await bo.client.games.join(ids.at(-1));
  }
  return { ids, ada, bo };
}

/** The sockets that a page opens from now on, and the paths of its requests to the API. */
function traffic(page: Page) {
  const [sockets, requests] = [[], []];
  page.on('websocket', (socket) => sockets.push(socket));
  page.on('request', (sent) => sent.url().includes('/v1/') && requests.push(new URL(sent.url()).pathname));
  return { sockets, requests };
}

test('ten games in ten tabs of one browser all play', async ({ site, visit }) => {
  const { ids, ada, bo } = await started(site, 10);
  const browser = (await visit('/health/live', { player: ada })).context();
  const tabs = [];
  for (const id of ids) {
    const page = await browser.newPage();
    tabs.push({ id, page, ...traffic(page) });
    await page.goto(`/games/${id}`);
    await expect(status(page)).toContainText('Your turn');
  }
  for (const { id, page, sockets, requests } of tabs) {
    await square(page, 'f5').click();
    await expect(status(page)).toContainText('White to move');
    await bo.client.games.play(id, 'd6');
    await expect(status(page)).toHaveText('White played d6. Your turn');
    // On a busy machine a socket that is slow to answer may have been replaced.
    await expect.poll(() => sockets.filter((socket) => !socket.isClosed()).length).toBe(1);
    expect(requests).toContain(`/v1/games/${id}/events`);
  }
});

test('the lobby is sent what others do, and a game goes on over the same socket', async ({ site, visit }) => {
  const [ada, bo] = [await site.newPlayer('Ada'), await site.newPlayer('Bo')];
  const page = await visit('/health/live', { player: ada });
  const { sockets, requests } = traffic(page);
  await page.goto('/');
  await expect(page.getByRole('button', { name: 'Quick pairing', exact: true })).toBeVisible();

  await bo.client.seeks.create({ variant: 'mini' });
  await expect(page.getByRole('button', { name: 'Quick pairing · 1 waiting' })).toBeVisible();
  await bo.client.seeks.cancel();
  const { id } = await site.admin.tournaments.create({ name: 'Pushed cup', variant: 'standard', system: 'swiss' });
  await ada.client.tournaments.enter(id);
  await expect(page.getByRole('region', { name: 'My tournament' })).toContainText('Pushed cup');
  await bo.client.games.create({ seat: 'white', name: 'Pushed game', reserved: { black: ada.id } });
  await expect(page.getByRole('list', { name: 'Open games' })).toContainText('Pushed game');

  await page.getByRole('list', { name: 'My games' }).getByRole('button', { name: 'Join as Black' }).click();
  await square(page, 'f5').click();
  await expect(status(page)).toContainText('White to move');
  expect(sockets).toHaveLength(1);
  expect(requests.filter((path) => /^\/v1\/(games$|tournaments|seeks|pools)/.test(path))).toEqual([]);
});

test('a socket that drops in a game is replaced, and no move is missed or repeated', async ({ site, visit }) => {
  const { ids, ada, bo } = await started(site, 1);
  const relay = new SocketRelay();
  const page = await visit(`/games/${ids[0]}`, { player: ada, relay });
  await square(page, 'f5').click();
  await expect(status(page)).toContainText('White to move');
  await bo.client.games.play(ids[0], 'd6');
  await expect(status(page)).toContainText('Your turn');

  relay.toPage = () => undefined;
  await ada.client.games.play(ids[0], 'c3');
  await bo.client.games.play(ids[0], 'd3');
  relay.toPage = PASS;
  await relay.cut();
  await expect(status(page)).toHaveText('White played d3. Your turn');
  await square(page, 'c4').click();
  await expect(page.getByRole('button', { name: /^Move \d/ })).toHaveText([/f5/, /d6/, /c3/, /d3/, /c4/]);
  expect(relay.sent.filter(({ type }) => type === 'follow').map(({ after }) => after)).toEqual([4, 6]);
  expect(relay.sent.at(-1)).toMatchObject({ command: 'play', body: { move: 'c4' } });
});

test('where a proxy refuses the socket, the lobby and seven games in hidden tabs work', async ({ site, visit }) => {
  const { ids, ada, bo } = await started(site, 7);
  const network = await startNetwork(site.url, { refusesSockets: true });
  const lobby = await visit('/', { player: ada, origin: network.url, expectedErrors: /WebSocket.*400/ });
  await expect(lobby.getByRole('list', { name: 'My games' })).toBeVisible();
  await bo.client.games.create({ seat: 'white', name: 'Polled game' });
  await expect(lobby.getByRole('list', { name: 'Open games' })).toContainText('Polled game');

  const pages = [];
  for (const id of ids) {
    const page = await lobby.context().newPage();
    await Promise.all([page.waitForResponse(/\/stream\?/), page.goto(`/games/${id}`)]);
    await square(page, 'f5').click();
    await expect(status(page)).toContainText('White to move');
    if (pages.push(page) < ids.length) await hide(page);
  }
  for (const id of ids) await bo.client.games.play(id, 'd6');
  for (const page of pages) await expect(page).toHaveTitle(/^Your turn/);
  await lobby.context().close();
  network.close();
});
