import { startTestServer } from '../../../../test/server';
import { createAdapter } from './adapter';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

it('sends security headers that work over plain HTTP', async () => {
  const { headers } = await server.call('GET', '/docs');
  expect(headers['x-content-type-options']).toBe('nosniff');
  expect(headers['content-security-policy']).toContain("script-src 'self'");
  expect(headers['content-security-policy']).not.toContain('upgrade-insecure-requests');
  expect(headers).not.toHaveProperty('strict-transport-security');
});

it('lets a page of any origin send a token and an idempotency key, but no cookie', async () => {
  const preflight = { origin: 'http://localhost:5173', 'access-control-request-method': 'DELETE' };
  const { status, headers } = await server.call('OPTIONS', '/v1/keys/1', { headers: preflight });
  expect([status, headers['access-control-allow-origin']]).toEqual([204, '*']);
  expect(headers['access-control-allow-methods']).toContain('DELETE');
  expect(headers['access-control-allow-headers']).toMatch(/Authorization.*Idempotency-Key/);
  expect(headers).not.toHaveProperty('access-control-allow-credentials');
});

it.each(['/health/live', '/v1/keys', '/nothing'])('lets such a page read the answer to %s', async (path) => {
  expect((await server.call('GET', path)).headers).toMatchObject({
    'access-control-allow-origin': '*',
    'access-control-expose-headers':
      'Content-Disposition, ETag, Outflank-As-Of, Outflank-Cursor, Outflank-Heartbeat-Ms, Outflank-Rows, Retry-After, X-Request-Id',
  });
});

it.each([
  [['https://a.example'], 'https://a.example', 'Origin'],
  [['https://b.example'], undefined, 'Origin'],
  [[], undefined, undefined],
])('given the origins %j, lets a page of https://a.example read as %s', async (corsOrigins, allowed, vary) => {
  const fastify = createAdapter({ corsOrigins }).getInstance();
  for (const method of ['OPTIONS', 'GET'] as const) {
    const { headers } = await fastify.inject({ method, url: '/v1/games', headers: { origin: 'https://a.example' } });
    expect([headers['access-control-allow-origin'], headers.vary]).toEqual([allowed, vary]);
  }
});

it.each([
  ['trace-1:a/b=', /^trace-1:a\/b=$/],
  ['two words', /^[\da-f-]{36}$/],
  ['x'.repeat(129), /^[\da-f-]{36}$/],
])('keeps the request id %j only if it is sane', async (given, id) => {
  const { headers } = await server.call('GET', '/nothing', { headers: { 'x-request-id': given } });
  expect(headers['x-request-id']).toMatch(id);
});
