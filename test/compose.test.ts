import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parse } from 'yaml';

const ROOT = join(__dirname, '..');
const read = (name) => readFileSync(join(ROOT, name), 'utf8');

/** The services, with `${NAME:-default}` filled in as Compose does it. */
function servicesUnder(env) {
  const text = read('docker-compose.yml').replace(/\$\{(\w+):-([^}]*)\}/g, (_, name, usual) => env[name] ?? usual);
  return parse(text, { merge: true }).services;
}

const hostFolders = ({ volumes }) => volumes.filter((each) => each.startsWith('.')).map((each) => each.split(':'));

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
  const [[file]] = hostFolders(proxy);
  const behind = [...read(file).matchAll(/^ *server ([\w-]+):3000\b/gm)].map(([, name]) => name);
  expect(behind).toEqual(['node-1', 'node-2']);
  expect(Object.keys(proxy.depends_on)).toEqual(behind);

  const { ports, ...alone } = server;
  const environment = { ...server.environment, OUTFLANK_TRUST_PROXY: 'uniquelocal' };
  for (const name of behind) expect(others[name]).toEqual({ ...alone, environment, profiles: proxy.profiles });
  expect(server.environment).toMatchObject({ OUTFLANK_TRUST_PROXY: null, OUTFLANK_LOG_LEVEL: 'warn' });
});
