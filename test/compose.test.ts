import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { parse } from 'yaml';
import { ClientResolver } from '../apps/server/src/http/client-resolver';

const ROOT = join(__dirname, '..');
const read = (name) => readFileSync(join(ROOT, name), 'utf8');

/** The services, with `${NAME:-default}` filled in as Compose does it. */
function servicesUnder(env) {
  const text = read('docker-compose.yml').replace(/\$\{(\w+):-([^}]*)\}/g, (_, name, usual) => env[name] ?? usual);
  return parse(text, { merge: true }).services;
}

const hostFolders = ({ volumes }) => volumes.filter((each) => each.startsWith('.')).map((each) => each.split(':'));
const stageOf = ({ build }) =>
  read('Dockerfile')
    .split(/^FROM /m)
    .find((stage) => stage.includes(` AS ${build.target}\n`));

it("gives the server its plugins under the guide's command", () => {
  const [command] = /^OUTFLANK_.* docker compose up.*$/m.exec(read('docs/admin/writing-a-module.md'));
  const env = Object.fromEntries([...command.matchAll(/(\w+)=(\S+)/g)].map(([, name, value]) => [name, value]));
  const { server } = servicesUnder(env);
  const [, workdir] = [...read('Dockerfile').matchAll(/^WORKDIR (\S+)$/gm)].at(-1);

  expect(server.environment.OUTFLANK_PLUGINS).toBe(env.OUTFLANK_PLUGINS);
  const folder = posix.dirname(posix.join(workdir, env.OUTFLANK_PLUGINS));
  expect(hostFolders(server)).toEqual([[env.OUTFLANK_PLUGIN_DIR, folder, 'ro']]);
});

it('loads no plugin by default, and mounts only a folder that a clone has', () => {
  const { server } = servicesUnder({});
  expect(server.environment.OUTFLANK_PLUGINS).toBeNull();
  expect(hostFolders(server).map(([folder]) => existsSync(join(ROOT, folder)))).toEqual([true]);
});

it('puts two like nodes behind the proxy, and no other way in', () => {
  const { server, proxy, ...others } = servicesUnder({ OUTFLANK_PLUGINS: 'mine', OUTFLANK_LOG_LEVEL: 'warn' });
  const [, file] = /^COPY (\S+) \/etc\/nginx\/nginx.conf$/m.exec(stageOf(proxy));
  const behind = [...read(file).matchAll(/^ *server ([\w-]+):3000\b/gm)].map(([, name]) => name);
  expect(behind).toEqual(['node-1', 'node-2']);
  expect(Object.keys(proxy.depends_on)).toEqual(behind);

  const { ports, ...alone } = server;
  const environment = { ...server.environment, OUTFLANK_TRUST_PROXY: 'uniquelocal' };
  for (const name of behind) expect(others[name]).toEqual({ ...alone, environment, profiles: proxy.profiles });
  expect(server.environment).toMatchObject({ OUTFLANK_TRUST_PROXY: null, OUTFLANK_LOG_LEVEL: 'warn' });
});

it('allows open files for 20,000 sockets on each node, and for both halves of each in the proxy', () => {
  const { proxy, 'node-1': node } = servicesUnder({});
  const setting = (name) => Number(new RegExp(`^ *worker_${name} (\\d+);`, 'm').exec(read('nginx.conf'))[1]);
  expect(node.ulimits.nofile).toBeGreaterThan(21_000);
  expect(setting('processes') * setting('connections')).toBeGreaterThan(2 * 2 * 21_000);
  expect(setting('rlimit_nofile')).toBeGreaterThan(setting('connections'));
  expect(proxy.ulimits.nofile).toBeGreaterThanOrEqual(setting('rlimit_nofile'));
});

it('makes all that an image takes from the clone readable by its user, whatever the umask', () => {
  const dockerfile = read('Dockerfile');
  const [chmod] = /chmod -R .*/.exec(dockerfile);
  const copied = [...dockerfile.matchAll(/^COPY --from=build (.*) \S+$/gm)].flatMap(([, paths]) => paths.split(' '));
  // npm writes node_modules under the builder's own umask.
  const names = copied.map((path) => posix.basename(path)).filter((name) => name !== 'node_modules');
  const cwd = mkdtempSync(join(tmpdir(), 'outflank-image-'));
  const clone = 'umask 077; mkdir -p dist/web examples/rules; touch package.json LICENSE dist/web/icon.svg';
  const unreadable = execSync(`${clone}; ${chmod}; find ${names.join(' ')} ! -perm -004`, { cwd, encoding: 'utf8' });
  rmSync(cwd, { recursive: true });
  expect(unreadable).toBe('');

  const { proxy } = servicesUnder({});
  expect(proxy.volumes).toBeUndefined();
  expect(stageOf(proxy)).toMatch(/^RUN chmod \S*go=r \/etc\/nginx\/nginx.conf$/m);
  expect(read('.dockerignore')).toContain('!nginx.conf');
});

it("trusts a proxy on the host, which comes from Docker's gateway, under the manual's setting", () => {
  const [, docker] = read('docs/operator/operations.md').split('## Docker');
  const [, OUTFLANK_TRUST_PROXY] = /OUTFLANK_TRUST_PROXY=(\w+)/.exec(docker);
  const resolver = new ClientResolver([
    servicesUnder({ OUTFLANK_TRUST_PROXY }).server.environment.OUTFLANK_TRUST_PROXY,
  ]);
  for (const remoteAddress of ['172.18.0.1', '192.168.16.1']) {
    const raw = { socket: { remoteAddress }, headers: { 'x-forwarded-for': '203.0.113.7' } };
    expect(resolver.resolve({ raw }).address).toBe('203.0.113.7');
  }
});
