import { setTimeout as sleep } from 'node:timers/promises';
import { OutflankClient } from '@outflank/client';
import { verifyLog } from '@outflank/games';
import { fileInMemory } from '@outflank/records';
import { version as uuidVersion } from 'uuid';
import { ADMIN_TOKEN, startTestServer } from '../../../../test/server';
import { createCatalogue } from '../../../catalogue/src/catalogue';
import { importGames } from './import-games';

const catalogue = createCatalogue();

let source, target;
beforeAll(async () => {
  [source, target] = await Promise.all([startTestServer({ games: { claimMs: 0 } }), startTestServer()]);
});
afterAll(() => Promise.all([source.stop(), target.stop()]));

it('moves unlisted games that were claimed, awarded, aborted or left to another server, whole', async () => {
  // Namesakes become one player in an import.
  const seats = { black: await source.player('Ada'), white: await source.player('Ada') };
  const { games, bots } = new OutflankClient({ url: source.url, token: seats.black.token });
  const unlisted = (body = {}) => source.game(seats, { listed: false, ...body });
  const aborted = await unlisted({ rules: { clock: { initialSeconds: 600 } }, firstMoveSeconds: 1 });
  const [claimed, awarded] = [await unlisted(), await unlisted()];
  const left = (await games.create({ listed: false, seat: 'black' })).state;
  await games.play(claimed.id, 'f5');
  await games.claim(claimed.id);
  await source.post(`/v1/games/${awarded.id}/award`, ADMIN_TOKEN, { seat: 'white' });
  await games.leave(left.id);
  while (!(await games.get(aborted.id)).result) await sleep(50);

  const originals = await Promise.all([claimed, awarded, aborted, left].map(({ id }) => games.get(id)));
  const files = [];
  for (const { id, ply } of originals) {
    expect((await bots.review(id)).plies).toHaveLength(ply);
    const { text } = await source.call('GET', `/v1/games/${id}/export?format=json`);
    files.push({ file: fileInMemory(id, Buffer.from(text)) });
  }
  expect(await importGames(target.database, catalogue, files)).toMatchObject({ imported: 4, rejected: [] });

  expect((await target.get('/v1/games')).games).toEqual([]);
  const ids = (await target.get('/v1/games', ADMIN_TOKEN)).games.map(({ id }) => id).reverse();
  expect(ids.map(uuidVersion)).toEqual([4, 4, 4, 4]);
  const copies = await Promise.all(ids.map((id) => target.get(`/v1/games/${id}`)));
  expect(copies.map(({ result }) => result.reason)).toEqual(['claimed', 'awarded', 'aborted', 'abandoned']);
  expect(copies).toMatchObject(originals.map(({ result, position, clock }) => ({ result, position, clock })));
  expect(await verifyLog(target.database, catalogue)).toMatchObject({ games: 4, mismatches: [], skipped: 0 });
});
