import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { QueryBus } from '@nestjs/cqrs';
import { DatabaseUnavailable } from '@outflank/database';
import { Refused } from '@outflank/rules';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

beforeEach(() => (server.logs.length = 0));

function failWith(error) {
  jest.spyOn(server.app.get(QueryBus), 'execute').mockRejectedValueOnce(error);
  return server.call('GET', '/v1/players?name=Secret', { token: ADMIN_TOKEN });
}

const open = () => connect(Number(new URL(server.url).port), '127.0.0.1');

it.each([
  ['not-seated', 403],
  ['seat-taken', 409],
  ['unknown-seat', 422],
  ['acme.no-corners', 422],
  ['constructor', 422],
])('answers a refusal %s with %d, and logs nothing', async (code, status) => {
  expect(await failWith(new Refused({ code, detail: 'No.' }))).toMatchObject(problem(status, code, { detail: 'No.' }));
  expect(server.logs).toEqual([]);
});

it("adds a refusal's fields, which cannot replace the standard ones", async () => {
  const fields = { currentVersion: 7, status: 200 };
  const { body } = await failWith(new Refused({ code: 'version-conflict', detail: 'Read again.', fields }));
  expect(body).toEqual({
    title: 'Conflict',
    status: 409,
    code: 'version-conflict',
    detail: 'Read again.',
    currentVersion: 7,
  });
});

it.each([
  [new DatabaseUnavailable(), 503, 'unavailable'],
  [new Refused({ code: 'rules-unavailable', detail: 'A plugin is missing.' }), 503, 'rules-unavailable'],
  [new Refused({ code: 'rate-limited', detail: 'Slow down.' }), 429, 'rate-limited'],
])('says when to retry after %s', async (error, status, code) => {
  const answer = await failWith(error);
  expect(answer).toMatchObject(problem(status, code));
  expect(Number(answer.headers['retry-after'])).toBeGreaterThan(0);
});

it("logs an unexpected error without the caller's data, and keeps its cause from the caller", async () => {
  const answer = await failWith(
    await server.database.dataSource.query('SELECT nonsense($1)', ['Secret']).catch((e) => e),
  );
  expect(answer).toMatchObject(problem(500, 'internal-error'));
  expect(answer.text).not.toContain('nonsense');
  expect(server.logs).toEqual([expect.stringMatching(/^GET \/v1\/players failed.*nonsense/s)]);
  expect(server.logs[0]).not.toMatch(new RegExp(`Secret|${ADMIN_TOKEN}`));
});

it('logs a broken contract, and survives a thrown value that is no error', async () => {
  const broken = new Refused({ code: 'contract-violated', detail: 'anti threw.' });
  expect(await failWith(broken)).toMatchObject(problem(500, 'contract-violated'));
  expect(await failWith(null)).toMatchObject(problem(500, 'internal-error'));
  expect(server.logs).toEqual([expect.stringContaining('anti threw.'), expect.stringContaining('internal-error')]);
});

it.each([
  ['GET', '/v1/nothing?token=Secret'],
  ['PATCH', '/v1/players'],
  ['GET', '/docs/nothing.js'],
])('finds no route %s %s', async (method, path) => {
  const answer = await server.call(method, path);
  expect(answer).toMatchObject(problem(404, 'not-found'));
  expect(answer.text).not.toContain('Secret');
});

it.each([2 ** 20 + 1, 20 * 2 ** 20])('refuses a body of %d bytes in a way that its sender can read', async (size) => {
  const answer = await server.call('POST', '/v1/players', { raw: Buffer.alloc(size, ' ') });
  expect(answer).toMatchObject(problem(413, 'too-large'));
});

it('refuses oversized headers', async () => {
  expect(await server.call('GET', '/v1/keys', { token: 'x'.repeat(20_000) })).toMatchObject(problem(413, 'too-large'));
});

it('answers bytes that are not HTTP', async () => {
  expect(await text(open().end('hello\r\n\r\n'))).toMatch(/^HTTP\/1.1 400 .*problem\+json.*"invalid-request"/s);
});

it('logs nothing when a client hangs up in mid-body', async () => {
  const socket = open();
  socket.write('POST /v1/players HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\n{');
  const [request] = await once(server.app.getHttpServer(), 'request');
  socket.destroy();
  await new Promise((closed) => request.once('close', closed));
  await sleep(20);
  expect(server.logs).toEqual([]);
});
