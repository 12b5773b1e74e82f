import type { CorsOrigins } from '../http/common-headers';

export const SOCKET_SETTINGS = Symbol('socket settings');

export interface SocketLimits {
  /** How many sockets a node keeps open. Each takes a file descriptor. */
  readonly maxSockets: number;
  /** How many follows and watches a node keeps, over all its sockets. */
  readonly maxFollows: number;
  /** How many of a socket's requests may await their answers. The rest wait to be read. */
  readonly maxInFlight: number;
  /** A peer that has sent nothing for this long is pinged, and dropped if it stays silent for as long again. */
  readonly pingMs: number;
}

export const SOCKET_LIMITS: SocketLimits = { maxSockets: 20_000, maxFollows: 40_000, maxInFlight: 256, pingMs: 30_000 };

export interface SocketSettings extends SocketLimits {
  readonly heartbeatMs: number;
  readonly timedHeartbeatMs: number;
  readonly stallMs: number;
  /** How often every socket is checked for a due heartbeat, a stall or silence. */
  readonly checkMs: number;
  readonly corsOrigins: CorsOrigins;
  readonly logsRequests: boolean;
}
