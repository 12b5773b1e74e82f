// Resolves `outflank/*` to this running copy. A plugin then needs no node_modules, and one that has its own
// Outflank installed still shares the server's classes and squares, which are compared by identity.
import { readFileSync } from 'node:fs';
import Module from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Redirects } from './import-hooks';

type Resolve = (specifier: string, context: object) => object;

/** What Node's types leave out, or gained after version 20. */
interface Loader {
  _resolveFilename: (request: string, ...rest: unknown[]) => string;
  registerHooks?: (hooks: { resolve: (specifier: string, context: object, next: Resolve) => object }) => void;
}

/** The files of this running copy, by the names in its `exports`, such as `outflank/rules`. */
export function entryPoints(): Map<string, string> {
  const manifest = readFileSync(require.resolve('outflank/package.json'), 'utf8');
  const libraries = Object.keys((JSON.parse(manifest) as { exports: object }).exports)
    .map((key) => key.slice('./'.length))
    .filter((name) => name !== 'package.json');
  return new Map(libraries.map((name) => [`outflank/${name}`, require.resolve(`../../../${name}/src/public`)]));
}

const loader = Module as unknown as Loader;
const shared = { withRequire: false, withImport: false };

export function shareWithRequire(): void {
  if (shared.withRequire) return;
  const files = entryPoints();
  const resolveFilename = loader._resolveFilename;
  loader._resolveFilename = (request, ...rest) => files.get(request) ?? resolveFilename.call(Module, request, ...rest);
  shared.withRequire = true;
}

export function shareWithImport(): void {
  if (shared.withImport) return;
  const urls: Redirects = new Map([...entryPoints()].map(([name, file]) => [name, pathToFileURL(file).href]));
  if (loader.registerHooks) {
    loader.registerHooks({
      resolve: (specifier, context, next) => {
        const url = urls.get(specifier);
        return url === undefined ? next(specifier, context) : { url, shortCircuit: true };
      },
    });
  } else {
    Module.register(pathToFileURL(require.resolve('./import-hooks')), { data: urls });
  }
  shared.withImport = true;
}
