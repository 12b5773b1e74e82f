import { isIP } from 'node:net';
import { compile } from '@fastify/proxy-addr';
import { Logger } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import type { Client } from './request';

interface Hop extends Client {
  readonly isTrusted: boolean;
}

const UNKNOWN: Hop = { address: 'unknown', network: 'unknown', isTrusted: false };
const MAX_HOP_LENGTH = 64;
const UNTRUSTED_PROXY_WARNING =
  'X-Forwarded-For is ignored from an address that OUTFLANK_TRUST_PROXY does not name. ' +
  'If that is your proxy, add it: until then all its clients share one set of rate limits.';

/** Whether it is an address, a CIDR range or the name of one. */
export function isProxyRange(text: string): boolean {
  try {
    compile(text);
  } catch {
    return false;
  }
  // The library would also take "1" for the address 0.0.0.1, where other servers mean one hop by it.
  return /^[a-z]+$/.test(text) || isIP(text.replace(/\/.*/, '')) !== 0;
}

/** Finds who sent a request. Fastify's `request.ip` would parse every address anew each time, and pass on any text. */
export class ClientResolver {
  private readonly hops = new LRUCache<string, Hop>({ max: 10_000 });
  private readonly trusts: (address: string, hop: number) => boolean;
  private hasWarned = false;

  constructor(trustedProxies: readonly string[] = []) {
    this.trusts = compile([...trustedProxies]);
  }

  /** Each proxy appends its peer, so the client is the last address that is not a trusted proxy. */
  resolve({ raw: { socket, headers } }: FastifyRequest): Client {
    let hop = this.hop(socket.remoteAddress ?? '') ?? UNKNOWN;
    const forwarded = headers['x-forwarded-for'];
    if (typeof forwarded !== 'string') return hop;
    if (!hop.isTrusted && !this.hasWarned) {
      this.hasWarned = true;
      new Logger('Http').warn(UNTRUSTED_PROXY_WARNING, { address: hop.address });
    }
    for (let end = forwarded.length; hop.isTrusted && end > 0;) {
      const comma = forwarded.lastIndexOf(',', end - 1);
      const earlier = this.hop(forwarded.slice(comma + 1, end).trim());
      if (!earlier) break;
      [hop, end] = [earlier, comma];
    }
    return hop;
  }

  private hop(text: string): Hop | undefined {
    const known = this.hops.get(text);
    if (known || text.length > MAX_HOP_LENGTH) return known;
    // Some proxies add the port, and a link-local address comes with its interface.
    const bare = text.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2').replace(/%.*/, '');
    if (!isIP(bare)) return undefined;
    const parsed = ipaddr.process(bare);
    const address = parsed.toString();
    const network = parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : address;
    const hop = { address, network, isTrusted: this.trusts(address, 0) };
    // A copy, since a slice would keep the whole header in memory.
    this.hops.set(Buffer.from(text).toString(), hop);
    return hop;
  }
}
