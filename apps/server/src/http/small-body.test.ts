import { once } from 'node:events';
import { request } from 'node:http';
import { createAdapter } from './adapter';

const fastify = createAdapter().getInstance();
const received = [];
let url;

beforeAll(async () => {
  fastify.post('/v1/notes', ({ body }, reply) => {
    received.push(String(body));
    reply.send({});
  });
  url = `${await fastify.listen({ host: '127.0.0.1', port: 0 })}/v1/notes`;
});
beforeEach(() => (received.length = 0));
afterAll(() => fastify.close());

/** Resolves once the server has the headers and the first byte. */
async function begin(length) {
  const sending = request(url, { method: 'POST', headers: { 'content-length': length }, agent: false });
  sending.write('a');
  const [arrived] = await once(fastify.server, 'request');
  return { sending, arrived };
}

it.each([2, 4096, 4097])('reads a body of %d bytes that comes in two packets', async (length) => {
  const { sending } = await begin(length);
  sending.end('b'.repeat(length - 1));
  await once(sending, 'response');
  expect(received).toEqual([`a${'b'.repeat(length - 1)}`]);
});

it('runs nothing for a client that leaves in mid-body', async () => {
  const { sending, arrived } = await begin(2);
  sending.on('error', () => undefined).destroy();
  await new Promise((resolve) => arrived.once('close', resolve));
  await fetch(url, { method: 'POST', body: 'next' });
  expect(received).toEqual(['next']);
});
