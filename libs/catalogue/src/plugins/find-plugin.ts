import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { PluginError } from './plugin-error';

/** The file that a path or a package's name stands for. */
export async function findPlugin(specifier: string, cwd: string): Promise<string> {
  const path = pathOf(specifier, cwd);
  const isPath = /^(?:\.|~[/\\]|file:)/.test(specifier) || isAbsolute(specifier);
  const file = (await asFolderPackage(path)) ?? (await lookUp(path, __filename));
  if (file) return file;
  if (isPath && existsSync(path))
    throw new PluginError(path, 'is a folder with no index.js or package.json to enter by. Name the file itself.');
  if (isPath) throw new PluginError(path, 'does not exist. Correct its path in OUTFLANK_PLUGINS.');

  // Beside Outflank is where `npm install --global` puts a package.
  const installed = (await lookUp(specifier, join(cwd, 'package.json'))) ?? (await lookUp(specifier, __filename));
  if (installed) return installed;
  throw new PluginError(
    specifier,
    `is neither a file in ${cwd} nor a package installed there. Install it, or correct OUTFLANK_PLUGINS.`,
  );
}

function pathOf(specifier: string, cwd: string): string {
  if (specifier.startsWith('file:///')) return fileURLToPath(specifier);
  // No shell expands `~` in a path that comes from .env.
  return /^~[/\\]/.test(specifier) ? join(homedir(), specifier.slice(1)) : resolve(cwd, specifier);
}

/** Node reads a package's `exports` only when it is asked for by name. */
async function asFolderPackage(folder: string): Promise<string | null> {
  const manifest = join(folder, 'package.json');
  if (!existsSync(manifest)) return null;
  let fields: { name?: unknown; exports?: unknown };
  try {
    fields = { ...(JSON.parse(readFileSync(manifest, 'utf8').trim()) as object) };
  } catch (error) {
    throw new PluginError(folder, `has a package.json that cannot be read: ${String(error)}`, { cause: error });
  }
  return typeof fields.name === 'string' && fields.exports !== undefined ? lookUp(fields.name, manifest) : null;
}

/** As `require` would from that file, or else as `import` would: a package may offer itself to only one of them. */
async function lookUp(specifier: string, from: string): Promise<string | null> {
  const required = await resolveImport(specifier, from, 'require');
  return required ?? (isAbsolute(specifier) ? null : resolveImport(specifier, from, 'import'));
}

/** The file that `from` would get, or null for one of Node's own modules or one that is not there. */
export async function resolveImport(specifier: string, from: string, by: 'import' | 'require'): Promise<string | null> {
  try {
    if (by === 'require') {
      const found = createRequire(from).resolve(specifier);
      return isAbsolute(found) ? found : null;
    }
    const { moduleResolve } = await import('import-meta-resolve');
    return fileURLToPath(moduleResolve(specifier, pathToFileURL(from), new Set(['node', 'import'])));
  } catch {
    return null;
  }
}
