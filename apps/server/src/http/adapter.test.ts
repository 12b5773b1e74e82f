import { startTestServer } from '../../../../test/server';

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
    'access-control-expose-headers': 'ETag, Retry-After',
  });
});
