import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { loadCatalogue } from '@outflank/catalogue';
import type { Command } from 'commander';
import { createServer, Log, logProcessFaults, RATE_LIMITS } from '../../../server/src';
import { codeOf } from '../failure';
import { readManifest } from '../manifest';
import { networkUrls } from '../server/network-urls';
import { registerServer } from '../server/running-servers';
import { tuneCollector } from '../server/tune-collector';
import { adminTokenFile, ensureAdminToken } from '../settings/admin-token';
import { databaseAddress } from '../settings/database-url';
import { readServeSettings } from '../settings/serve-settings';
import { type SettingFlags, readSettings, type Settings } from '../settings/settings';
import { stopSignal } from '../stop-signal';
import { print } from '../terminal';
import { addDatabaseFlags, holdDatabase } from '../with-database';

/** Leaves time to stop Postgres before the process must be gone. */
const SHUTDOWN_SECONDS = 15;

export function define(command: Command): void {
  command
    .option('--port <number>', 'the port to listen on, or 0 for any free one (PORT, default 3000)')
    .option('--host <address>', 'the address to listen on (HOST, default 127.0.0.1)');
  addDatabaseFlags(command).action(serve);
}

async function serve(flags: SettingFlags): Promise<void> {
  tuneCollector();
  const settings = readSettings(flags);
  const { limitsRates, trustedProxies, corsOrigins, waitingMs, claimMs, logLevel, logFormat } = readServeSettings();
  const logger = new Log({ level: logLevel, format: logFormat ?? (process.stderr.isTTY ? 'text' : 'json') });
  // First, so that a bad plugin is reported at once and leaves no database behind.
  const catalogue = await loadCatalogue(settings.plugins);
  logProcessFaults(logger);
  await holdDatabase(settings, { supervise: true, log: (line) => logger.log(line, 'Postgres') }, async (database) => {
    const stopped = stopSignal();
    const adminToken = settings.adminToken ?? storedAdminToken(settings.dataDir, { isLogged: logFormat === 'json' });
    logger.hide(adminToken);
    const server = await createServer({
      database,
      readUrl: settings.readUrl,
      adminToken,
      catalogue,
      rateLimits: limitsRates ? RATE_LIMITS : undefined,
      trustedProxies,
      corsOrigins,
      games: { waitingMs, claimMs },
      logger,
      logsRequests: logLevel === 'debug',
    });
    let unregister: (() => void) | undefined;
    try {
      const url = await listen(server, settings);
      unregister = registerServer(settings, url, adminToken);
      if (!process.stderr.isTTY) logger.log(`Outflank ${readManifest().version} has started on ${url}.`, 'Server');
      announce(url, boundAddressOf(server), settings);
      logger.log(`Stopping on ${await stopped}.`, 'Server');
    } finally {
      unregister?.();
      await shutDown(server);
    }
  });
}

/**
 * A new token is shown as soon as it exists: if this start fails, the next one will not show it. With JSON logs it is
 * not shown, since standard output is then likely to be collected too.
 */
function storedAdminToken(dataDir: string, { isLogged }: { isLogged: boolean }): string {
  const { token, isNew } = ensureAdminToken(dataDir);
  if (isNew && !isLogged) print(`New admin token, shown this once: ${token}`);
  return token;
}

async function listen(server: NestFastifyApplication, { host, port }: Settings): Promise<string> {
  try {
    // Straight to Fastify, since Nest would log a busy port with a stack.
    // Spectators all reconnect at once after a restart, which would overflow Node's default backlog of 511.
    await server.getHttpAdapter().getInstance().listen({ host, port, backlog: 4096 });
  } catch (error) {
    const noSuchHost = `${host} is not an address of this machine. Choose another with --host or HOST.`;
    const explanation = new Map([
      ['EADDRINUSE', `Port ${port} on ${host} is in use. Stop what uses it, or choose another with --port or PORT.`],
      ['EACCES', `This user may not listen on port ${port}. Choose one above 1023 with --port or PORT.`],
      ['EADDRNOTAVAIL', noSuchHost],
      ['ENOTFOUND', noSuchHost],
      ['EAI_AGAIN', noSuchHost],
    ]).get(codeOf(error) ?? '');
    throw explanation === undefined ? error : new Error(explanation, { cause: error });
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${boundAddressOf(server).port}`;
}

const boundAddressOf = (server: NestFastifyApplication) => server.getHttpServer().address() as AddressInfo;

function announce(url: string, bound: AddressInfo, { databaseUrl, dataDir, adminToken, plugins }: Settings): void {
  const data =
    databaseUrl === undefined ? `${dataDir} (local Postgres)` : `Postgres at ${databaseAddress(databaseUrl)}`;
  const token =
    adminToken === undefined
      ? `in ${adminTokenFile(dataDir)}; "outflank keys admin-token" prints it`
      : 'the value of OUTFLANK_ADMIN_TOKEN';
  print(
    `Outflank is listening on ${url}`,
    ...networkUrls(bound, networkInterfaces).map((each) => `  Network:      ${each.url} (${each.interfaceName})`),
    `  API docs:     ${url}/docs`,
    `  Data:         ${data}`,
    `  Admin token:  ${token}`,
    ...(plugins.length > 0 ? [`  Plugins:      ${plugins.join(', ')}`] : []),
  );
}

/** Lets requests in flight finish, then cuts off any client that stalls. */
async function shutDown(server: NestFastifyApplication): Promise<void> {
  const cutOff = setTimeout(() => server.getHttpServer().closeAllConnections(), SHUTDOWN_SECONDS * 1000);
  try {
    await server.close();
  } finally {
    clearTimeout(cutOff);
  }
}
