import { randomUUID } from 'node:crypto';
import { createTestDatabase } from '../../../test/database';
import { Authenticator, GameLabels, identitySchema, Keys, Players, ROOT_ADMIN_ID } from '.';
import { IdentityCaches } from './caches/identity-caches';

let database, drop, players, keys, labels, authenticator;

beforeAll(async () => {
  ({ database, drop } = await createTestDatabase([identitySchema]));
  [players, keys, labels] = [new Players(database), new Keys(database), new GameLabels(database)];
  authenticator = new Authenticator(database, 'root-token');
  await IdentityCaches.of(database).onModuleInit();
});
afterAll(() => IdentityCaches.of(database).onModuleDestroy().then(drop));

const nameOf = async (id) => (await players.names([id])).get(id);

it('migrates to the tables that the entities describe', async () => {
  expect((await database.dataSource.driver.createSchemaBuilder().log()).upQueries).toEqual([]);
});

it('batches concurrent lookups, and gives each its own result', async () => {
  const [ada, bo] = [await players.register('Ada'), await players.register('Bo')];
  const query = jest.spyOn(database.pool, 'query');
  const answers = await Promise.all([
    ...[bo.token, 'ofp_unknown', ada.token].map(async (token) => (await authenticator.identify(token))?.id),
    ...[ada.id, 'no id', randomUUID(), bo.id].map(nameOf),
  ]);
  expect(answers).toEqual([bo.id, undefined, ada.id, 'Ada', undefined, undefined, 'Bo']);
  expect(query.mock.calls.filter(([sql]) => typeof sql === 'string')).toHaveLength(2);
  query.mockRestore();
});

describe('tokens', () => {
  it('accepts the admin token, and no near miss', async () => {
    expect(await authenticator.identify('root-token')).toEqual({ role: 'admin', id: ROOT_ADMIN_ID });
    for (const near of ['', 'root-toke', 'root-token ', 'ROOT-TOKEN', 'ofp_\0', 'ofk_x']) {
      expect(await authenticator.identify(near)).toBeNull();
    }
  });

  it('refuses an empty admin token', () => {
    expect(() => new Authenticator(database, ' ')).toThrow('must not be empty');
  });

  it('stores no token, and takes no stored hash for one', async () => {
    const issued = [await players.register('Ada'), await keys.create({ role: 'analyst', name: 'notebook' })];
    const sql = 'SELECT s::text AS row, token_hash FROM sessions s UNION SELECT k::text, token_hash FROM api_keys k';
    const { rows } = await database.pool.query(sql);
    for (const { id, token } of issued) {
      const stored = rows.find(({ row }) => row.includes(id));
      expect(stored.row).not.toContain(token.slice(4));
      expect(await authenticator.identify(token)).toMatchObject({ id });
      expect(await authenticator.identify(stored.token_hash)).toBeNull();
    }
  });

  it('leaves one token working after racing replacements', async () => {
    const { id } = await players.register('Ada');
    const replace = async () => {
      const { token } = await players.replaceToken(id);
      await authenticator.identify(token);
      return token;
    };
    const tokens = await Promise.all(Array.from({ length: 8 }, replace));
    const callers = await Promise.all(tokens.map((token) => authenticator.identify(token)));
    expect(callers.filter(Boolean)).toEqual([{ role: 'player', id }]);
  });
});

describe('keys without Nest', () => {
  it.each([
    [{ role: 'player', name: 'x' }, 'role must be one of admin, analyst'],
    [{ role: 'admin', name: ' ' }, 'name must be'],
    [{ role: 'admin', name: 'a\0' }, 'name must be'],
    [{ role: 'admin', name: 'x'.repeat(81) }, 'name must be'],
  ])('refuses %j', async (key, message) => {
    await expect(keys.create(key)).rejects.toThrow(message);
  });
});

describe('erasing', () => {
  it('gives a name, null for an erased player, and nothing for any other id', async () => {
    const [ada, bo] = [await players.register('Ada'), await players.register('Bo')];
    const others = [randomUUID(), 'nobody', '\0', ada.id.toUpperCase()];
    await Promise.all([bo.id, ...others].map((id) => players.erase(id)));

    expect(Object.fromEntries(await players.names([ada.id, bo.id, ...others]))).toEqual({
      [ada.id]: 'Ada',
      [bo.id]: null,
    });
    await expect(players.replaceToken(bo.id)).rejects.toMatchObject({ code: 'not-found' });
  });

  it('takes effect at the commit, even if the old values were read just before', async () => {
    const [{ id, token }, game] = [await players.register('Ada'), randomUUID()];
    const read = () => Promise.all([authenticator.identify(token), nameOf(id), labels.get(game)]);
    await labels.set(game, 'club night', id);
    await database.dataSource.transaction(async (manager) => {
      await players.erase(id, manager);
      await labels.erase(id, [], manager);
      expect(await read()).toEqual([{ role: 'player', id }, 'Ada', 'club night']);
    });
    expect(await read()).toEqual([null, null, null]);
  });

  it('is undone with its transaction', async () => {
    const { id, token } = await players.register('Ada');
    const failing = database.dataSource.transaction(async (manager) => {
      await players.erase(id, manager);
      throw new Error('later step');
    });
    await expect(failing).rejects.toThrow('later step');
    expect(await authenticator.identify(token)).toEqual({ role: 'player', id });
  });

  it('removes the labels that a player wrote and those of their games, and no others', async () => {
    const [ada, bo, written, played, other] = Array.from({ length: 5 }, () => randomUUID());
    const read = () => Promise.all([written, played, other].map((game) => labels.get(game)));
    await Promise.all([labels.set(written, 'a', ada), labels.set(played, 'b', bo), labels.set(other, 'c', bo)]);
    expect(await read()).toEqual(['a', 'b', 'c']);
    await labels.erase(ada, [played]);
    expect(await read()).toEqual([null, null, 'c']);
  });
});

it('shows a label at once when it is set or removed', async () => {
  const game = randomUUID();
  expect([await labels.get(game), await labels.get('nonsense')]).toEqual([null, null]);
  await labels.set(game, 'club night', ROOT_ADMIN_ID);
  expect(await labels.get(game)).toBe('club night');
  await labels.remove(game);
  expect(await labels.get(game)).toBeNull();
});
