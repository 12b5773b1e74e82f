import { Logger } from '@nestjs/common';
import { ClientResolver } from './client-resolver';

let warn;
beforeAll(() => (warn = jest.spyOn(Logger.prototype, 'warn').mockImplementation()));

const request = (remoteAddress, forwarded?) =>
  ({ raw: { socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } } }) as never;

it.each([
  ['192.0.2.1', undefined, '192.0.2.1'],
  ['::ffff:192.0.2.1', undefined, '192.0.2.1'],
  ['fe80::1%eth0', undefined, 'fe80::1'],
  [undefined, '192.0.2.1', 'unknown'],
  ['192.0.2.1', '192.0.2.2', '192.0.2.1'],
  ['::ffff:127.0.0.1', '192.0.2.2', '192.0.2.2'],
  ['::1', '192.0.2.9, 192.0.2.2 ,10.1.1.1', '192.0.2.2'],
  ['127.0.0.1', '10.0.0.2, 10.0.0.1', '10.0.0.2'],
  ['127.0.0.1', '192.0.2.2:4711', '192.0.2.2'],
  ['127.0.0.1', '[2001:DB8:0::1]:4711', '2001:db8::1'],
  ['127.0.0.1', '192.0.2.2, Ada', '127.0.0.1'],
  ['127.0.0.1', ',10.0.0.1', '10.0.0.1'],
  ['127.0.0.1', '', '127.0.0.1'],
])('takes a request from %s, forwarded for %j, to come from %s', (peer, forwarded, address) => {
  expect(new ClientResolver(['loopback', '10.0.0.0/8']).resolve(request(peer, forwarded)).address).toBe(address);
});

it('counts an IPv6 /64 as one address', () => {
  const networks = ['2001:db8::1', '2001:db8::ffff:0:0:2', '2001:db8:0:1::1'].map(
    (peer) => new ClientResolver().resolve(request(peer)).network,
  );
  expect([networks[0] === networks[1], networks[0] === networks[2]]).toEqual([true, false]);
});

it('trusts no proxy by default, and warns once', () => {
  warn.mockClear();
  const clients = new ClientResolver();
  for (const forwarded of ['192.0.2.1', '192.0.2.2'])
    expect(clients.resolve(request('127.0.0.1', forwarded)).address).toBe('127.0.0.1');
  expect(warn.mock.calls).toEqual([[expect.stringContaining('OUTFLANK_TRUST_PROXY'), { address: '127.0.0.1' }]]);
});
