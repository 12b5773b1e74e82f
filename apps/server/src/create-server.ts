import { ConsoleLogger, type NestApplicationOptions } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AppModule } from './app.module';
import { createAdapter } from './http/adapter';
import { serveOpenApi } from './http/openapi';
import type { ServerOptions } from './server-options';

/** Initialised, but not yet listening. `close()` lets the requests in flight finish. */
export async function createServer(options: ServerOptions): Promise<NestFastifyApplication> {
  const settings: Readonly<NestApplicationOptions> = {
    logger: options.logger ?? new StandardErrorLogger({ logLevels: ['fatal', 'error', 'warn'] }),
    abortOnError: false,
    bodyParser: false,
  };
  const app = await NestFactory.create<NestFastifyApplication>(AppModule.for(options), createAdapter(), settings);
  serveOpenApi(app);
  try {
    await app.init();
    await app.getHttpAdapter().getInstance().ready();
  } catch (error) {
    // Background work that has already started would keep the process alive.
    await app.close().catch(() => undefined);
    throw error;
  }
  return app;
}

/** Nest would print warnings on standard output, which is kept for results. */
class StandardErrorLogger extends ConsoleLogger {
  protected override printMessages(
    ...[messages, context, level, , stack]: Parameters<ConsoleLogger['printMessages']>
  ): void {
    super.printMessages(messages, context, level, 'stderr', stack);
  }
}
