import type { NestApplicationOptions } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AppModule } from './app.module';
import { createAdapter } from './http/adapter';
import { serveOpenApi } from './http/openapi';
import { logRequest } from './logging/access-log';
import { Log } from './logging/log';
import { RequestMetrics } from './metrics/request-metrics';
import { servePages } from './pages/serve-pages';
import { addRateLimitHooks } from './rate-limits/hooks';
import { RateLimiter } from './rate-limits/rate-limiter';
import type { ServerOptions } from './server-options';

/** Initialised, but not yet listening. `close()` lets the requests in flight finish. */
export async function createServer(options: ServerOptions): Promise<NestFastifyApplication> {
  const settings: Readonly<NestApplicationOptions> = {
    logger: options.logger ?? new Log({ level: 'warn', format: 'text' }),
    abortOnError: false,
    bodyParser: false,
  };
  const adapter = createAdapter(options);
  const app = await NestFactory.create<NestFastifyApplication>(AppModule.for(options), adapter, settings);
  const fastify = app.getHttpAdapter().getInstance();
  app.get(RequestMetrics).watch(fastify, options.logsRequests ? logRequest : undefined);
  if (options.rateLimits) addRateLimitHooks(fastify, app.get(RateLimiter));
  serveOpenApi(app);
  try {
    await servePages(fastify);
    await app.init();
    await fastify.ready();
  } catch (error) {
    // Background work that has already started would keep the process alive.
    await app.close().catch(() => undefined);
    throw error;
  }
  return app;
}
