import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { accountFor, chownFolder, runAs } from '../../libs/database/src/local/account';
import { freePort } from '../../libs/database/src/local/port';
import { until } from '../games';
import { PGBOUNCER } from './find-programs';

/** A real PgBouncer in transaction mode, in front of a database's server. `settings` are added to its own. */
export async function startPgBouncer(databaseUrl: string, settings: string[] = []) {
  const url = new URL(databaseUrl);
  const folder = mkdtempSync(join(tmpdir(), 'outflank-pgbouncer-'));
  const [users, file] = [join(folder, 'users.txt'), join(folder, 'pgbouncer.ini')];
  const port = await freePort(null);
  const lines = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'pool_mode = transaction',
    'auth_type = scram-sha-256',
    `auth_file = ${users}`,
    // Few connections, taken in turn and wiped after each transaction, so that nothing works by luck.
    'default_pool_size = 4',
    'server_round_robin = 1',
    'server_reset_query_always = 1',
    'server_login_retry = 1',
    // A statement waits for a server for ever, so it is the node that has to give up.
    'query_wait_timeout = 0',
    ...settings,
  ];
  writeFileSync(users, `"${url.username}" "${url.password}"\n`);
  writeFileSync(file, `${lines.join('\n')}\n`);
  // Like Postgres, it does not run as root.
  const account = accountFor(folder);
  chmodSync(folder, 0o700);
  chownFolder(account, folder);

  const child = spawn(PGBOUNCER, [file], { ...runAs(account), stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(child, 'close').finally(() => rmSync(folder, { recursive: true }));
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  await until(() => log.includes('process up') || child.exitCode !== null);
  if (child.exitCode !== null) throw new Error(`PgBouncer did not start:\n${log}`);

  url.port = String(port);
  return {
    url: url.href,
    async stop(): Promise<void> {
      child.kill('SIGKILL');
      await ended;
    },
  };
}
