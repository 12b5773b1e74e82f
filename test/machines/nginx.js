// In JavaScript, because the benchmarks use it too.
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { NGINX } = require('./find-programs');

/**
 * A real nginx on a loopback port, in front of two nodes' URLs. Only the addresses and paths of the shipped
 * nginx.conf are changed, unless `edit` changes more.
 */
async function startNginx(port, nodes, edit = (text) => text) {
  const folder = mkdtempSync(join(tmpdir(), 'outflank-nginx-'));
  // Under root, its workers run as another user.
  chmodSync(folder, 0o755);
  const settings = readFileSync(join(__dirname, '../../nginx.conf'), 'utf8')
    .replaceAll('/tmp/', `${folder}/`)
    .replace('listen 8080', `listen 127.0.0.1:${port}`)
    .replace(/node-(\d):3000/g, (_, number) => new URL(nodes[number - 1]).host);
  const file = join(folder, 'nginx.conf');
  writeFileSync(file, edit(settings));

  const child = spawn(NGINX, ['-c', file, '-g', 'daemon off;'], { stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(child, 'close').finally(() => rmSync(folder, { recursive: true }));
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  // It writes this file once it is listening.
  while (!existsSync(join(folder, 'nginx.pid'))) {
    if (await Promise.race([ended, sleep(10)])) throw new Error(`nginx did not start:\n${log}`);
  }

  return {
    url: `http://127.0.0.1:${port}`,
    async stop() {
      child.kill('SIGTERM');
      await ended;
    },
  };
}

module.exports = { startNginx };
