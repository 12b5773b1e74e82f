import { setTimeout as sleep } from 'node:timers/promises';
import { EventStore } from '@outflank/event-store';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, stored;

async function append(node, stream, types) {
  const events = types.map((type) => ({ type, schemaVersion: 1, data: { note: type } }));
  const command = { type: 'Write', actor: null };
  return (await node.app.get(EventStore).append({ stream, expectedVersion: 0, command, events })).events;
}

beforeAll(async () => {
  server = await startTestServer();
  stored = await append(server, 'note/a', ['One', 'Two', 'Three']);
  await sleep(5);
  stored.push(...(await append(server, 'note/b', ['One', 'Two'])));
});
afterAll(() => server.stop());

const read = (query) => server.get(`/v1/events?${query}`, ADMIN_TOKEN);
const notes = async (query) =>
  (await read(query)).events.filter(({ stream }) => stream.startsWith('note/')).map((e) => e.stream.at(-1) + e.version);

it('pages through the whole log in sequence, in the public shape', async () => {
  const first = await read('limit=2');
  const rest = await read(`limit=1000&after=${first.next}`);
  const events = [...first.events, ...rest.events];
  expect(first.events).toHaveLength(2);
  expect(events.map(({ sequence }) => sequence)).toEqual(Array.from({ length: rest.head }, (_, i) => i + 1));
  expect(events.at(-1)).toEqual({
    sequence: rest.head,
    stream: 'note/b',
    version: 2,
    type: 'Two',
    schemaVersion: 1,
    at: stored[4].at,
    command: { type: 'Write', actor: null },
    data: { note: 'Two' },
  });
});

it('filters by type, stream, time and sequence', async () => {
  expect(await notes('type=One')).toEqual(['a1', 'b1']);
  expect(await notes('type=One,Three')).toEqual(['a1', 'a3', 'b1']);
  expect(await notes('type=Two&type=Three&stream=note/a')).toEqual(['a2', 'a3']);
  expect(await notes(`from=${stored[3].at}`)).toEqual(['b1', 'b2']);
  expect(await notes(`from=2020-01-01&to=${stored[3].at.replace('Z', '+00:00')}`)).toEqual(['a1', 'a2', 'a3']);
  expect(await notes(`asOf=${stored[1].sequence}`)).toEqual(['a1', 'a2']);
  expect(await notes('asOf=0')).toEqual([]);
});

it.each([
  ...['limit=0', 'limit=1001', 'limit=1e2', 'limit=', 'limit=1.5', 'asOf=-1', 'asOf=99999999999999999999'],
  ...['after=nonsense', 'type=', 'from=yesterday', 'from=2025-02-30', 'to=2025-01-01T10:00', 'to=2025-01-01T25:00Z'],
])('refuses %s, and names the parameter', async (query) => {
  const answer = await server.call('GET', `/v1/events?${query}`, { token: ADMIN_TOKEN });
  expect(answer).toMatchObject(problem(400, 'invalid-request', { problems: [{ path: query.split('=')[0] }] }));
});

it('says that a cursor has expired when the log does not hold its event', async () => {
  const other = await startTestServer();
  const path = `/v1/events?after=${(await read('limit=1000')).next}`;
  const answer = await other.call('GET', path, { token: ADMIN_TOKEN }).finally(other.stop);
  expect(answer).toMatchObject(problem(410, 'cursor-expired'));
});
