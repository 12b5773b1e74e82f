import type { AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

/** Where other devices reach a server that listens on every address. A link-local IPv6 address is of no use in a browser. */
export function networkUrls(
  { address: bound, port }: AddressInfo,
  interfaces: () => NodeJS.Dict<NetworkInterfaceInfo[]>,
): { url: string; interfaceName: string }[] {
  if (bound !== '0.0.0.0' && bound !== '::') return [];
  const isServed = (info: NetworkInterfaceInfo): boolean =>
    !info.internal && (info.family === 'IPv4' || (bound === '::' && !info.scopeid));
  return Object.entries(listed(interfaces)).flatMap(([interfaceName, addresses = []]) =>
    addresses.filter(isServed).map(({ address, family }) => ({
      url: `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`,
      interfaceName,
    })),
  );
}

/** A sandbox may forbid the listing, as systemd's `RestrictAddressFamilies` can, and that must not stop the server. */
function listed(interfaces: () => NodeJS.Dict<NetworkInterfaceInfo[]>): NodeJS.Dict<NetworkInterfaceInfo[]> {
  try {
    return interfaces();
  } catch {
    return {};
  }
}
