import { createTestDatabase } from '../../../test/database';
import { appendOf, countTo, keyed } from '../test/commands';
import { createNode } from '../test/node';
import { EventFeed, EventStore, eventStoreSchema, publicEvent } from '.';

let testDatabase, pool, store, otherNode, feed;

beforeEach(async () => {
  testDatabase = await createTestDatabase([eventStoreSchema]);
  pool = testDatabase.database.pool;
  store = new EventStore(testDatabase.database);
  otherNode = new EventStore(testDatabase.database);
  feed = new EventFeed(testDatabase.database);
});
afterEach(() => testDatabase.drop());

const kinds = (results) => results.map((result) => result.kind).sort();
const wholeLog = async () => (await feed.read({ limit: 10_000 })).events;

describe('appending', () => {
  it('answers with the very events that a later read gives', async () => {
    await store.append(appendOf('game/other', 0, 2));
    const actor = '0193c0de-0000-7000-8000-00000000000a';
    const result = await store.append({
      stream: 'game/a',
      expectedVersion: 0,
      command: { type: 'Join', actor: actor.toUpperCase() },
      events: [
        { type: 'Joined', schemaVersion: 1, data: { seat: 'bläck "\'🂡', absent: undefined, list: [1, null] } },
        { type: 'Started', schemaVersion: 2, data: {} },
      ],
    });

    expect(result).toEqual({ kind: 'appended', events: await store.readStream('game/a') });
    expect(result.events.map((event) => event.endsCommand)).toEqual([false, true]);
    expect(JSON.stringify(publicEvent(result.events[1]))).toBe(
      `{"sequence":4,"stream":"game/a","version":2,"type":"Started","schemaVersion":2,"at":"${result.events[1].at}",` +
        `"command":{"type":"Join","actor":"${actor}"},"data":{}}`,
    );
    expect(Object.keys(result.events[0].data)).toEqual(['seat', 'list']);
    expect(await store.readStream('game/a', 1)).toEqual([result.events[1]]);
    expect(await store.readStream('game/a', 2 ** 40)).toEqual([]);
    expect((await wholeLog()).slice(2)).toEqual(result.events);
    expect(await store.head()).toBe(4);
  });

  it.each([0, 1, 3])('refuses version %i of a stream that is at version 2', async (version) => {
    await store.append(appendOf('game/a', 0, 2));
    expect(await store.append(appendOf('game/a', version))).toEqual({ kind: 'conflict', currentVersion: 2 });
    expect(await store.head()).toBe(2);
  });

  it.each([1, 2])('gives one winner of twenty identical appends racing on %i nodes', async (nodes) => {
    const results = await Promise.all(countTo(20).map((n) => [store, otherNode][n % nodes].append(appendOf('g', 0))));
    expect(kinds(results)).toEqual(['appended', ...Array(19).fill('conflict')]);
    expect(await store.head()).toBe(1);
  });

  it('leaves no gap for the commands of a batch that are refused', async () => {
    await store.append(keyed(appendOf('a', 0), 'key'));
    const results = await Promise.all([
      store.append(appendOf('b', 0, 2)),
      store.append(appendOf('c', 7, 3)),
      store.append(keyed(appendOf('a', 0), 'key')),
      store.append(appendOf('d', 0, 2)),
    ]);
    expect(results.map(({ events }) => events?.map((event) => event.sequence))).toEqual([
      [2, 3],
      undefined,
      [1],
      [4, 5],
    ]);
    expect((await wholeLog()).map((event) => event.stream)).toEqual(['a', 'b', 'b', 'd', 'd']);
  });

  it('shows a reader who follows six writers every event once, in order and dense', async () => {
    const answered = [];
    let writing = true;
    const writers = Promise.all(
      countTo(6).map(async (writer) => {
        const node = new EventStore(testDatabase.database);
        for (let version = 0; version < 120; version += 2) {
          answered.push(...(await node.append(appendOf(`game/${writer}`, version, 2))).events);
        }
      }),
    ).finally(() => (writing = false));

    const seen = [];
    for (let after, done = false; !done;) {
      const finished = !writing;
      const page = await feed.read({ after, limit: 50 });
      seen.push(...page.events);
      after = page.next;
      done = finished && page.events.length === 0;
    }
    await writers;

    expect(seen.map((event) => event.sequence)).toEqual(countTo(720));
    expect(seen).toEqual(answered.sort((a, b) => a.sequence - b.sequence));
    expect(seen.map((event) => event.at)).toEqual(seen.map((event) => event.at).sort());
  });

  it("never lets time run backwards, even if the database's clock does", async () => {
    await pool.query(`INSERT INTO events (sequence, at, version, schema_version, ends_command, stream, type, command, data)
      VALUES (1, '2999-01-01T00:00:00.123Z', 1, 1, true, 'a', 'Noted', 'Note', '{}')`);
    expect((await store.append(appendOf('b', 0))).events[0].at).toBe('2999-01-01T00:00:00.123Z');
  });

  it.each([
    ['NUL', { events: [{ type: 'Noted', schemaVersion: 1, data: { text: 'a\0b' } }] }, /Unicode escape/],
    ['a lone surrogate', { events: [{ type: 'Noted', schemaVersion: 1, data: { text: '\ud800' } }] }, /json/],
    ['an actor that is no UUID', { command: { type: 'Note', actor: 'ada' } }, /uuid/],
    ['no type', { events: [{ schemaVersion: 1, data: {} }] }, /not-null/],
    ['a BigInt', { events: [{ type: 'Noted', schemaVersion: 1, data: { n: 1n } }] }, /BigInt/],
    ['no events', { events: [] }, /at least one event/],
    ['a fractional version', { expectedVersion: 0.5 }, /whole number/],
  ])('fails a command with %s alone', async (_, fault, message) => {
    const commands = [appendOf('a', 0), { ...appendOf('bad', 0), ...fault }, appendOf('b', 0)];
    const [first, bad, last] = await Promise.allSettled(commands.map((command) => store.append(command)));

    expect(bad.reason.message).toMatch(message);
    expect(await wholeLog()).toEqual([...first.value.events, ...last.value.events]);
    expect(await store.head()).toBe(2);
  });
});

it('gives each event its stored schema version and data, however it is read', async () => {
  const written = [1, 2, 4].map((schemaVersion) => ({ type: 'Placed', schemaVersion, data: { square: 'a1' } }));
  const command = keyed({ ...appendOf('a', 0), events: written }, 'key');
  const node = await createNode(testDatabase.url);
  try {
    const projected = [];
    node.projections.register({ name: 'all', apply: async (events) => projected.push(...events), reset: jest.fn() });
    const appended = await node.store.append(command);
    await node.projections.catchUp('all');
    const follower = node.live.follow('a', 0, new AbortController().signal)[Symbol.asyncIterator]();

    const reads = [
      appended.events,
      await node.store.readStream('a'),
      (await node.store.findCommand(command.idempotency)).events,
      (await node.feed.read({ limit: 10 })).events,
      (await follower.next()).value,
      projected,
    ];
    expect(reads).toMatchObject(Array(6).fill(written));
  } finally {
    await node.close();
  }
});

describe('idempotency keys', () => {
  it('stores one result for retries that race on two nodes, even to different streams', async () => {
    const results = await Promise.all(
      countTo(20).map((n) => [store, otherNode][n % 2].append(keyed(appendOf(`game/${n}`, 0, 3), 'key'))),
    );
    const log = await wholeLog();
    expect(kinds(results)).toEqual(['appended', ...Array(19).fill('duplicate')]);
    expect(log).toHaveLength(3);
    for (const result of results) expect(result.events).toEqual(log);
  });

  it("answers a late retry with that command's events, not with a conflict", async () => {
    await store.append(appendOf('a', 0));
    const command = keyed(appendOf('a', 1, 2), 'key');
    expect(await store.findCommand(command.idempotency)).toBeNull();
    const { events } = await store.append(command);
    await store.append(appendOf('a', 3));

    expect(await otherNode.findCommand(command.idempotency)).toEqual({ kind: 'duplicate', events });
    expect(await otherNode.append(command)).toEqual({ kind: 'duplicate', events });
  });

  it('refuses a key that is used again for another request', async () => {
    await store.append(keyed(appendOf('a', 0), 'key', 'play d3'));
    const other = keyed(appendOf('a', 1), 'key', 'play c4');

    expect(await store.findCommand(other.idempotency)).toEqual({ kind: 'key-reused' });
    expect(await store.append(other)).toEqual({ kind: 'key-reused' });
    expect(await store.head()).toBe(1);
  });

  it('keeps scopes apart, and does not use up the key of a refused command', async () => {
    const attempt = (version, scope, key) =>
      store.append({ ...appendOf('a', version), idempotency: { scope, key, request: '' } });
    expect((await attempt(5, 'ab', 'c')).kind).toBe('conflict');
    expect((await attempt(0, 'ab', 'c')).kind).toBe('appended');
    expect((await attempt(1, 'a', 'bc')).kind).toBe('appended');
    expect((await attempt(2, 'b', 'c')).kind).toBe('appended');
  });

  it("stores the key and the fingerprint on a command's first event only", async () => {
    await store.append(keyed(appendOf('a', 0, 3), 'key'));
    const { rows } = await pool.query('SELECT num_nonnulls(key_hash, fingerprint) AS n FROM events ORDER BY sequence');
    expect(rows.map((row) => row.n)).toEqual([2, 0, 0]);
  });
});
