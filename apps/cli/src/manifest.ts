import { readFileSync } from 'node:fs';

export function readManifest(): { version: string; description: string } {
  // Resolved by the package's own name, so that this works at any depth: in the source tree and in dist.
  const text = readFileSync(require.resolve('outflank/package.json'), 'utf8');
  return JSON.parse(text) as { version: string; description: string };
}
