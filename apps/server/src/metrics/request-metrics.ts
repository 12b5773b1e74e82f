import { Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Histogram } from 'prom-client';
import { SWITCHED } from '../http/upgrade';
import { routeOf } from '../logging/request-fields';
import { STREAM_ROUTE } from '../rate-limits/rates';

/** nginx's status for a client that left before its answer. */
const CLIENT_LEFT = 499;

export const DURATION_BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

const hasLeft = ({ raw: { socket } }: FastifyRequest): boolean => socket.readableEnded || socket.errored !== null;

/** Counts and times this node's requests. */
@Injectable()
export class RequestMetrics {
  openStreams = 0;
  droppedReaders = 0;
  readonly durations = new Histogram({
    name: 'outflank_http_request_duration_seconds',
    help: "From a request's headers to the end of its answer.",
    labelNames: ['method', 'route', 'status'],
    buckets: DURATION_BUCKETS,
    registers: [],
  });

  watch(fastify: FastifyInstance, onResponse?: (request: FastifyRequest, status: number, ms: number) => void): void {
    fastify.addHook('onRequest', (request, { raw: response }, done) => {
      const began = performance.now();
      const route = routeOf(request);
      if (route === STREAM_ROUTE) {
        this.openStreams++;
        request.raw.once('close', () => this.openStreams--);
      }
      // Fastify's onResponse would miss an answer that is cut short, as most streams are.
      response.once('close', () => {
        const ms = performance.now() - began;
        if (route === STREAM_ROUTE && !response.writableFinished && !hasLeft(request)) this.droppedReaders++;
        const status = response.headersSent || response.statusCode === SWITCHED ? response.statusCode : CLIENT_LEFT;
        this.durations.observe({ method: request.method, route, status }, ms / 1000);
        onResponse?.(request, status, ms);
      });
      done();
    });
  }
}
