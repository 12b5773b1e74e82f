import { Injectable } from '@nestjs/common';
import { AnalyticsPool } from '@outflank/analytics';
import { Database } from '@outflank/database';
import { EventStore, Projections, type ProjectionStatus } from '@outflank/event-store';
import { collectDefaultMetrics, Counter, Gauge, Registry } from 'prom-client';
import { standardError } from '../logging/standard-error';
import { RateLimiter } from '../rate-limits/rate-limiter';
import { ScrapeQuery } from './scrape-query';
import { RequestMetrics } from './request-metrics';
import { SocketMetrics } from './socket-metrics';

type Values = Iterable<readonly [label: string, value: number]>;

let processMetrics: Registry | undefined;

/** Created at the first scrape, since its timers and observers can never be stopped. */
function processRegistry(): Registry {
  if (!processMetrics) collectDefaultMetrics({ register: (processMetrics = new Registry()) });
  return processMetrics;
}

/** This node's metrics. The work is counted in plain numbers where it is done, and they are read at each scrape. */
@Injectable()
export class Metrics {
  // Not the global registry, since one process may hold several nodes.
  readonly registry = new Registry();
  private readonly primary: ScrapeQuery<ProjectionStatus>;
  private readonly replica: ScrapeQuery<object> | null;
  private isReplicaUp = false;
  private logStatus: ProjectionStatus | null = null;

  constructor(
    projections: Projections,
    store: EventStore,
    { pool, url }: Database,
    reader: AnalyticsPool,
    requests: RequestMetrics,
    sockets: SocketMetrics,
    limiter: RateLimiter,
  ) {
    this.primary = new ScrapeQuery(() => projections.status());
    this.replica = reader.url === url ? null : new ScrapeQuery(() => reader.queryOne('SELECT 1'));
    const lags = (of: 'lag' | 'lagSeconds'): Values =>
      this.logStatus?.projections.map((projection) => [projection.name, projection[of]]) ?? [];

    this.registry.registerMetric(requests.durations);
    this.add('rate_limited_total', 'Requests that a limit refused.', () => limiter.refusals, 'limit');
    this.add('streams_open', 'Streams being followed.', () => requests.openStreams);
    this.add('stream_readers_dropped_total', 'Streams that the server cut off.', () => requests.droppedReaders);

    this.registry.registerMetric(sockets.durations);
    this.add('sockets_open', 'Open WebSockets.', () => sockets.open);
    this.add(
      'socket_follows_open',
      'Follows and watches on them.',
      () => Object.entries(sockets.subscriptions),
      'kind',
    );
    this.add(
      'sockets_dropped_total',
      'Sockets that the server cut off.',
      () => Object.entries(sockets.dropped),
      'reason',
    );

    this.add('commands_total', 'Commands sent to the log.', () => Object.entries(store.activity.commands), 'outcome');
    this.add('events_appended_total', 'Events that those commands stored.', () => store.activity.events);
    this.add('append_batches_total', 'Batches in which they were sent.', () => store.activity.batches);
    this.add('append_queue_commands', 'Commands waiting for a batch.', () => store.activity.waiting);

    this.add('database_up', 'Whether the database answered this scrape.', () => (this.logStatus ? 1 : 0));
    this.add('replica_up', 'Whether the replica did.', () => (this.replica ? Number(this.isReplicaUp) : []));
    const connections = (): Values => Object.entries({ busy: pool.totalCount - pool.idleCount, idle: pool.idleCount });
    this.add('database_connections', 'Connections in the main pool.', connections, 'state');
    this.add('database_waiting_queries', 'Queries waiting for one of them.', () => pool.waitingCount);

    this.add('log_head', 'The last sequence in the log.', () => this.logStatus?.head ?? []);
    this.add('projection_lag_events', 'Events that it lacks.', () => lags('lag'), 'projection');
    this.add('projection_lag_seconds', 'The age of the oldest of them.', () => lags('lagSeconds'), 'projection');
    this.add('stderr_lines_dropped_total', 'Log lines that could not be written.', () => standardError.droppedLines);
  }

  async text(): Promise<string> {
    const processWide = processRegistry();
    const [logStatus, replicaReply] = await Promise.all([this.primary.read(), this.replica?.read()]);
    this.logStatus = logStatus;
    this.isReplicaUp = Boolean(replicaReply);
    return (await Promise.all([this.registry.metrics(), processWide.metrics()])).join('\n');
  }

  /** A counter if its name ends in `_total`, and otherwise a gauge. */
  private add(name: string, help: string, read: () => number | Values, ...labelNames: [] | [string]): void {
    const collect = (): void => {
      metric.reset();
      const values = read();
      if (typeof values === 'number') {
        metric.inc(values);
        return;
      }
      // An unknown value is left out. After a reset alone it would show as 0.
      if (labelNames.length === 0) metric.remove();
      for (const [label, value] of values) metric.labels(label).inc(value);
    };
    const settings = { name: `outflank_${name}`, help, labelNames, collect, registers: [this.registry] };
    const metric = name.endsWith('_total') ? new Counter<string>(settings) : new Gauge<string>(settings);
  }
}
