import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Catalogue, quote, type GameType, type RuleModule } from '@outflank/rules';
import { findPlugin } from './find-plugin';
import { gameTypeFaults, variantFaults } from './game-type-faults';
import { moduleFaults } from './module-faults';
import { codeOf, PluginError } from './plugin-error';
import { entryPoints, shareWithImport, shareWithRequire } from './share-outflank';

/** What the plugins export, each with its file. */
export interface LoadedPlugins {
  readonly gameTypes: ReadonlyMap<GameType, string>;
  readonly modules: ReadonlyMap<RuleModule, string>;
}

/** Runs each plugin, and checks its modules against the game types of `builtIn` and of all the plugins. */
export async function loadPlugins(
  specifiers: readonly string[],
  cwd: string,
  builtIn: readonly GameType[],
): Promise<LoadedPlugins> {
  const exported = new Map<string, object[]>();
  for (const specifier of specifiers) {
    const path = await findPlugin(specifier, cwd);
    exported.set(path, [...new Set(candidatesIn(await importPlugin(path)))]);
  }
  const gameTypes = new Map<GameType, string>();
  for (const [path, all] of exported)
    for (const gameType of all.filter(isGameType)) {
      if (builtIn.includes(gameType) || gameTypes.has(gameType)) continue;
      requireSound(path, [[gameType, gameTypeFaults(gameType, builtIn)]]);
      requireUnique(gameType, path, gameTypes);
      requireFreeNames(gameType, path, builtIn, gameTypes);
      gameTypes.set(gameType, path);
    }
  const catalogue = new Catalogue(builtIn, [], [...gameTypes.keys()]);
  const modules = new Map<RuleModule, string>();
  for (const [path, all] of exported)
    for (const module of modulesOf(path, all, catalogue)) {
      requireUnique(module, path, modules);
      if (!modules.has(module)) modules.set(module, path);
    }
  // A built-in variant may use a module that a plugin exports.
  for (const [gameType, path] of gameTypes)
    requireSound(path, [[gameType, variantFaults(gameType, [...modules.keys()])]]);
  return { gameTypes, modules };
}

const isGameType = (value: object): value is GameType => 'evolve' in value && 'contracts' in value;

async function importPlugin(path: string): Promise<unknown> {
  shareWithRequire();
  try {
    // Hooks for `import` cost a thread, which a file that is plainly CommonJS can do without.
    if (path.endsWith('.cjs')) return createRequire(__filename)(path);
    shareWithImport();
    return await import(pathToFileURL(path).href);
  } catch (error) {
    throw new PluginError(path, `failed as it loaded: ${explain(error, path)}`, { cause: error });
  }
}

function explain(error: unknown, path: string): string {
  if (codeOf(error) === 'ERR_UNKNOWN_FILE_EXTENSION')
    return 'this Node.js does not run such a file. Compile it, and name the .js, .mjs or .cjs file.';
  const [message = ''] = String(error).split('\n');
  if (/(?:module|package) '@?outflank\b|subpath .*[/\\]outflank[/\\]package\.json/i.test(message))
    return `${message}. A plugin may import ${[...entryPoints().keys()].join(', ')}.`;
  // A game's fault names its own line, where the stack has only the call of `boardGame`.
  if (/, line \d+\)/.test(message)) return message;
  const stack = typeof error === 'object' && error !== null && 'stack' in error ? String(error.stack) : '';
  const line = [path, pathToFileURL(path).href].map((name) => parseInt(stack.split(`${name}:`)[1] ?? '')).find(Boolean);
  return line ? `${message} (line ${line})` : message;
}

function modulesOf(path: string, exported: readonly object[], catalogue: Catalogue): RuleModule[] {
  if (exported.length === 0)
    throw new PluginError(
      path,
      "exports no rule module and no game type. Export what `boardGame`, or your game type's module function, returns.",
    );
  const candidates = exported.filter((each) => !isGameType(each));
  requireSound(
    path,
    candidates.map((candidate) => [candidate, moduleFaults(candidate, catalogue)]),
  );
  return candidates as RuleModule[];
}

function requireSound(path: string, checked: readonly (readonly [object, readonly string[]])[]): void {
  const all = checked.flatMap(([candidate, faults]) =>
    faults.map((fault) => `In ${'id' in candidate ? quote(candidate.id) : 'an export with no id'}: ${fault}`),
  );
  if (all.length > 0) throw new PluginError(path, `is not valid. ${all.join(' ')}`);
}

/** The deepest is a compiled `export default [module]`: the namespace, `module.exports`, the list. */
const MAX_EXPORT_DEPTH = 3;

/** Whatever looks like a module, so that a faulty one is explained and not passed over. */
function candidatesIn(value: unknown, depth = 0): object[] {
  if (typeof value !== 'object' || value === null) return [];
  // A namespace can show some of the keys of a module that is itself `module.exports`.
  const isNamespace = depth === 0 && 'default' in value;
  if (!isNamespace && (isGameType(value) || 'strategy' in value || ('gameType' in value && 'summary' in value)))
    return [value];
  return depth < MAX_EXPORT_DEPTH ? Object.values(value).flatMap((inner) => candidatesIn(inner, depth + 1)) : [];
}

type Exported = Pick<RuleModule, 'id' | 'version'> & { readonly gameType?: string };

function requireUnique(exported: Exported, path: string, origins: ReadonlyMap<Exported, string>): void {
  const { gameType, id, version } = exported;
  for (const [other, origin] of origins) {
    if (other === exported || other.gameType !== gameType || other.id !== id || other.version !== version) continue;
    const where = origin === path ? ' twice' : `, and so does ${origin}`;
    throw new PluginError(
      path,
      `exports version ${version} of ${quote(id)}${where}. Remove one, or give it another id or version.`,
    );
  }
}

/** All game types' built-in variants share one set of names. */
function requireFreeNames(
  { id, variants }: GameType,
  path: string,
  builtIn: readonly GameType[],
  origins: ReadonlyMap<GameType, string>,
): void {
  for (const other of [...builtIn, ...origins.keys()].filter((each) => each.id !== id)) {
    const taken = variants.find(({ name }) => other.variants.some((variant) => variant.name === name));
    if (!taken) continue;
    const origin = origins.get(other);
    const owner = origin ? `${quote(other.id)} in ${origin}` : quote(other.id);
    throw new PluginError(path, `gives ${quote(id)} the variant ${quote(taken.name)}, which ${owner} has. Rename it.`);
  }
}
