import { getOwn, quote, type Catalogue } from '@outflank/rules';

/** A game type or a module, at the version that a variant or a game pinned. */
export interface PinnedModule {
  readonly id: string;
  readonly version: number;
}

/** Those of the pinned versions that are not loaded, by id. */
export function missingModules(
  catalogue: Catalogue,
  { gameType, versions }: { readonly gameType: string; readonly versions: Readonly<Record<string, number>> },
): PinnedModule[] {
  const version = getOwn(versions, gameType);
  const loaded = catalogue.gameType(gameType, version);
  // Its own modules come and go with it.
  if (!loaded && version !== undefined) return [{ id: gameType, version }];
  return Object.entries(versions)
    .filter(([id, pinned]) => id !== gameType && !(loaded && catalogue.module(loaded, id, pinned)))
    .map(([id, version]) => ({ id, version }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

export const nameModules = (modules: readonly PinnedModule[]): string =>
  modules.map(({ id, version }) => `version ${version} of ${quote(id)}`).join(' and ');
