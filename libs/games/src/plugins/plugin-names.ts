import type { Catalogue, RuleModule, Setup } from '@outflank/rules';

const nameOf = ({ gameType, id, version }: Pick<RuleModule, 'gameType' | 'id' | 'version'>): string =>
  `${gameType}/${id}@${version}`;

/** What a game needs of plugins: the modules with a dot in their ids, or all that it pins if its type is a plugin's. */
export function pluginsOf(
  catalogue: Catalogue,
  { gameType, versions }: Pick<Setup, 'gameType' | 'versions'>,
): string[] {
  const isBuiltIn = catalogue.isBuiltIn(gameType);
  return Object.entries(versions).flatMap(([id, version]) =>
    isBuiltIn && !id.includes('.') ? [] : nameOf({ gameType, id, version }),
  );
}

/** What a node has of plugins, by the same names. */
export function pluginsIn({ plugins, pluginGameTypes }: Catalogue): string[] {
  const own = pluginGameTypes.flatMap(({ id, version, modules }) => [{ gameType: id, id, version }, ...modules]);
  return [...new Set([...plugins, ...own].map(nameOf))];
}
