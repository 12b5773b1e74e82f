import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startProxy } from '../../../libs/client/test/proxy';
import { startNetwork } from './network';
import { AS_ADMIN, expect, square, test, type Site } from './site';
import { PASS, SocketRelay } from './socket-relay';

const status = (page) => page.getByRole('status').first();

async function started(site: Site, rules = {}) {
  const [ada, bo] = [await site.newPlayer('Ada'), await site.newPlayer('Bo')];
  const { id } = (await ada.client.games.create({ seat: 'black', rules })).state;
  await bo.client.games.join(id);
  return { id, ada, bo };
}

test('a timed game warns of a silent drop, sends its move again, and recovers', async ({ site, visit }) => {
  const { id, ada, bo } = await started(site, { clock: { initialSeconds: 1800 } });
  const network = await startNetwork(site.url);
  const page = await visit(`/games/${id}`, {
    player: ada,
    origin: network.url,
    expectedErrors: /status of 409|^WebSocket/,
  });
  await expect(status(page)).toContainText('Your turn');

  // The move is stored, but the page cannot know it.
  network.drop('answers');
  await square(page, 'f5').click();
  await expect(square(page, 'f5')).toHaveAccessibleName('f5, empty, being sent');
  await expect(status(page)).toContainText(/Connection lost.*Sending f5/);
  await expect(page.getByRole('timer')).toHaveText(['–:––', '–:––']);
  await bo.client.games.play(id, 'd6');
  network.replace();
  await expect(status(page)).toHaveText('White played d6. Your turn');

  // The move is lost on its way, and the game goes on without it.
  network.drop();
  await square(page, 'c3').click();
  await ada.client.games.play(id, 'c4');
  network.replace();
  await expect(page.getByRole('alert')).toHaveText('“c3” was not played. The game had moved on.');
  await expect(status(page)).toContainText('White to move');
  expect((await ada.client.games.get(id)).ply).toBe(3);
  await page.close();
  network.close();
});

test('a reload sends a lost move again, and has no complaint if only its answer was lost', async ({ site, visit }) => {
  const { id, ada } = await started(site);
  const relay = new SocketRelay();
  const page = await visit(`/games/${id}`, { player: ada, relay });
  const unsent = () => page.evaluate(`sessionStorage.getItem('outflank.unsent-move.${id}')`);
  // A try takes the socket if that is open, and otherwise HTTP.
  relay.toServer = ({ type }, deliver) => type === 'command' || deliver();
  await page.route('**/play', () => undefined);
  await square(page, 'f5').click();
  await expect(square(page, 'f5')).toHaveAccessibleName('f5, empty, being sent');

  relay.toPage = ({ type, events }, deliver) => (type === 'answer' && events) || deliver();
  await page.reload({ waitUntil: 'commit' });
  relay.toServer = PASS;
  await page.route('**/play', (route) => void route.fetch().catch(() => undefined));
  await expect(status(page)).toHaveText('Black played f5. White to move');
  expect(await unsent()).not.toBeNull();

  relay.toPage = PASS;
  await page.unrouteAll();
  await page.reload();
  await expect.poll(unsent).toBeNull();
  await expect(status(page)).toHaveText('Black played f5. White to move');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the log skips nothing unsaid, goes back, and shows an outage', async ({ site, visit }) => {
  const { ada } = await started(site);
  const network = await startNetwork(site.url);
  const page = await visit('/analytics/log', { ...AS_ADMIN, origin: network.url });
  const rows = page.getByRole('list', { name: 'Events' }).getByRole('listitem');
  await expect(status(page)).toHaveText('Live');

  network.drop();
  for (let games = 0; games < 60; games++) {
    const { id } = (await ada.client.games.create({ seat: 'black' })).state;
    await ada.client.games.join(id);
  }
  await expect(status(page)).toContainText('Not live. The server does not answer.');
  network.replace();
  await expect(page.getByRole('alert')).toContainText(/^2\d\d events arrived at once/);
  await expect(status(page)).toHaveText('Live');
  await expect(rows).toHaveCount(200);

  await page.getByRole('button', { name: 'Show older' }).click();
  await expect.poll(() => rows.count()).toBeGreaterThan(240);
  await expect(status(page)).toHaveText('Paused');
  await page.getByPlaceholder('All types').click();
  await page.getByRole('option', { name: 'GameCreated' }).click();
  await page.getByLabel('Before event number').fill('2');
  await expect(rows).toHaveCount(0);
  await expect(page.getByText('There is nothing older.')).toBeVisible();
  await page.close();
  network.close();
});

test('the manual’s EventSource sample survives a 502 and a 503, and misses nothing', async ({ site, visit }) => {
  const { id, ada, bo } = await started(site);
  const manual = readFileSync(join(__dirname, '../../../docs/client/api.md'), 'utf8');
  const sample = manual.split(/```(?:js)?/).find((block) => block.includes('new EventSource'));
  const proxy = await startProxy(site.url);
  const blank = { status: 200, headers: { 'content-type': 'text/html' }, body: '<link rel="icon" href="data:,">' };
  // A browser that has just started may ask for the page twice.
  proxy.faults = [blank, blank];
  const page = await visit('/', { origin: proxy.url, expectedErrors: /net::ERR_|status of 50[23]/ });
  // The sample's second try is cut in the middle of the history.
  proxy.faults = [{ status: 503 }, 2000, { status: 502 }];
  await page.evaluate(
    `const id = '${id}'; window.drawn = []; const draw = (state) => drawn.push(state.version); ${sample}`,
  );
  await ada.client.games.play(id, 'f5');
  await expect.poll(() => page.evaluate('drawn')).toEqual([2, 4, 5]);
  await bo.client.games.resign(id);
  await expect.poll(() => page.evaluate('drawn')).toEqual([2, 4, 5, (await bo.client.games.get(id)).version]);
  expect(proxy.faults).toEqual([]);
  await proxy.close();
});
