import { readFileSync } from 'node:fs';
import { corpusPath } from '../../../../test/corpus';
import { twoPlayers } from '../../../../test/games';
import { startTestServer } from '../../../../test/server';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

it('publishes the large XOT list, and starts a game from it in under 5 kB of events', async () => {
  const lines = readFileSync(corpusPath('xot', 'xot-large.txt'), 'utf8').trim().split(/\s+/);
  expect(lines).toHaveLength(10_784);
  const published = await server.putVariant('xot', { extends: 'standard', rules: { 'opening-list': { lines } } });
  expect(published).toMatchObject({ status: 201, body: { revision: 1 } });
  expect(published.body.resolved.rules['opening-list'].lines).toEqual(lines);

  const other = await server.startNode();
  const { id, status, position } = await other.game(await twoPlayers(server), { variant: 'xot' });
  expect([status, position.discs.black + position.discs.white]).toEqual(['playing', 12]);
  const { text, body } = await server.call('GET', `/v1/games/${id}/events`);
  expect(body.events.at(-1).type).toBe('GameStarted');
  expect(Buffer.byteLength(text)).toBeLessThan(5000);
});
