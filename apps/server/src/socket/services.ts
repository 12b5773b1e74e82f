import { Inject, Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Authenticator } from '@outflank/identity';
import { Access } from '../http/access';
import { Failures } from '../http/failures';
import { SocketMetrics } from '../metrics/socket-metrics';
import { RateLimiter } from '../rate-limits/rate-limiter';
import { CommandRoutes } from './command-routes';
import { SOCKET_SETTINGS, type SocketSettings } from './settings';
import { Watches } from './watches';

/** What all of a node's connections share, so that each holds one reference. */
@Injectable()
export class SocketServices {
  isStopping = false;

  constructor(
    @Inject(SOCKET_SETTINGS) readonly settings: SocketSettings,
    readonly access: Access,
    readonly authenticator: Authenticator,
    readonly limiter: RateLimiter,
    readonly commands: CommandRoutes,
    readonly queries: QueryBus,
    readonly watches: Watches,
    readonly failures: Failures,
    readonly metrics: SocketMetrics,
  ) {}
}
