import { networkUrls } from './network-urls';

const interfaces = () => ({
  lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
  wlan0: [
    { address: '192.168.1.20', family: 'IPv4', internal: false },
    { address: 'fe80::1', family: 'IPv6', internal: false, scopeid: 3 },
    { address: 'fd00::20', family: 'IPv6', internal: false, scopeid: 0 },
  ],
});

it.each([
  ['0.0.0.0', ['http://192.168.1.20:8080']],
  ['::', ['http://192.168.1.20:8080', 'http://[fd00::20]:8080']],
  ['127.0.0.1', []],
  ['192.168.1.20', []],
])('gives the further addresses of a server on %s', (address, urls) => {
  expect(networkUrls({ address, port: 8080 }, interfaces)).toEqual(
    urls.map((url) => ({ url, interfaceName: 'wlan0' })),
  );
});

it('gives none where the system refuses to list them', () => {
  const refuses = () => {
    throw new Error('uv_interface_addresses returned Unknown system error 97');
  };
  expect(networkUrls({ address: '0.0.0.0', port: 8080 }, refuses)).toEqual([]);
});
