import type { Provider } from '@nestjs/common';
import { HEARTBEAT_MS, STALL_MS, TIMED_HEARTBEAT_MS } from '../http';
import { SocketMetrics } from '../metrics/socket-metrics';
import type { ServerOptions } from '../server-options';
import { CommandRoutes } from './command-routes';
import { SocketServices } from './services';
import { SOCKET_LIMITS, SOCKET_SETTINGS, type SocketSettings } from './settings';
import { Sockets } from './sockets';

const CHECK_MS = 250;

export function socketProviders({ sockets, streams = {}, corsOrigins, logsRequests }: ServerOptions): Provider[] {
  const limits = { ...SOCKET_LIMITS, ...sockets };
  const { heartbeatMs = HEARTBEAT_MS, stallMs = STALL_MS } = streams;
  const settings: SocketSettings = {
    ...limits,
    heartbeatMs,
    timedHeartbeatMs: streams.heartbeatMs ?? TIMED_HEARTBEAT_MS,
    stallMs,
    checkMs: Math.min(CHECK_MS, heartbeatMs / 4, stallMs / 4, limits.pingMs / 4),
    corsOrigins: corsOrigins ?? '*',
    logsRequests: logsRequests ?? false,
  };
  return [{ provide: SOCKET_SETTINGS, useValue: settings }, SocketMetrics, CommandRoutes, SocketServices, Sockets];
}
