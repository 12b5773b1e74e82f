import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chmodSync, chownSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';

export interface LocalPostgresOptions {
  dataDir: string;
  supervise?: boolean;
  log?: (line: string) => void;
}

export interface LocalPostgres {
  url: string;
  release(): Promise<void>;
}

export async function useLocalPostgres({ dataDir }: LocalPostgresOptions): Promise<LocalPostgres> {
  const bin = process.env.OUTFLANK_PG_BIN ?? execFileSync('pg_config', ['--bindir'], { encoding: 'utf8' }).trim();
  const home = join(dataDir, 'postgres');
  const [data, passwordFile] = [join(home, 'data'), join(home, 'password')];
  const owner = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  const run = (program: string, ...args: string[]): unknown =>
    execFileSync(join(bin, program), ['-D', data, ...args], { ...owner, cwd: home });

  if (!existsSync(data)) {
    mkdirSync(home, { recursive: true });
    writeFileSync(passwordFile, randomBytes(24).toString('hex'), { mode: 0o600 });
    if (owner) {
      chmodSync(dataDir, 0o711);
      for (const path of [home, passwordFile]) chownSync(path, owner.uid, owner.gid);
    }
    run('initdb', '-U', 'outflank', '-E', 'UTF8', '--locale=C', '-A', 'scram-sha-256', '--pwfile', passwordFile);
  }
  const port = await new Promise<number>((resolve) => {
    const probe = createServer().listen(0, '127.0.0.1', () => {
      const address = probe.address() as AddressInfo;
      probe.close(() => resolve(address.port));
    });
  });
  run('pg_ctl', 'start', '-l', join(home, 'log'), '-o', `-p ${port} -h 127.0.0.1 -k ''`);
  return {
    url: `postgres://outflank:${readFileSync(passwordFile, 'utf8')}@127.0.0.1:${port}/postgres`,
    release: () => Promise.resolve(void run('pg_ctl', 'stop')),
  };
}
