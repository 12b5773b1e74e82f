import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { binary, root, step } from './project.mjs';

const stamp = join(root, 'dist', '.sources');

export async function build() {
  // Taken first, so that a file saved during the build makes it stale.
  const sources = hashSources();
  await step('nest build', process.execPath, [join(root, 'node_modules/@nestjs/cli/bin/nest.js'), 'build']);
  const vite = [join(root, 'node_modules/vite/bin/vite.js'), 'build', '--config', 'apps/web/vite.config.mjs'];
  await step('vite build', process.execPath, vite, { env: { ...process.env, NODE_ENV: 'production' } });
  relinkDeclarations();
  chmodSync(binary, 0o755);
  writeFileSync(stamp, sources);
}

export async function buildIfNeeded() {
  if (existsSync(binary) && existsSync(stamp) && readFileSync(stamp, 'utf8') === hashSources()) return;
  console.error('Building...');
  await build();
}

/** Nest rewrites `@outflank/` in import statements but not in inferred types, which a plugin would then see as `any`. */
function relinkDeclarations() {
  for (const file of sourcesIn('dist').filter((path) => path.endsWith('.d.ts'))) {
    const libs = posix.relative(posix.dirname(file), 'dist/libs');
    const text = readFileSync(join(root, file), 'utf8');
    writeFileSync(join(root, file), text.replaceAll(/import\("@outflank\/([\w-]+)"/g, `import("${libs}/$1/src"`));
  }
}

/** By content: file times miss a deleted source, and do not survive a copy. */
function hashSources() {
  const files = ['apps', 'libs'].flatMap(sourcesIn).sort();
  const hash = createHash('sha256');
  for (const file of ['package.json', 'package-lock.json', 'tsconfig.json', 'nest-cli.json', ...files]) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

function sourcesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (entry.name.startsWith('.') || /\.(test|spec)\.ts$/.test(entry.name)) return [];
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? sourcesIn(path) : [path];
  });
}
