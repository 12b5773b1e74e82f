import { Injectable } from '@nestjs/common';
import { Histogram } from 'prom-client';
import { DURATION_BUCKETS } from './request-metrics';

/** Counts this node's sockets, and times the requests on them. */
@Injectable()
export class SocketMetrics {
  open = 0;
  readonly subscriptions = { follow: 0, watch: 0 };
  readonly dropped = { stalled: 0, silent: 0 };
  readonly durations = new Histogram({
    name: 'outflank_socket_request_duration_seconds',
    help: 'From reading a message on a socket to its answer.',
    labelNames: ['request', 'status'],
    buckets: DURATION_BUCKETS,
    registers: [],
  });
}
