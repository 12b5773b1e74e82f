import { schemas } from '../../apps/server/src';
import manifest from '../../package.json';
import { createTestDatabase } from '../database';
import { apiBreaks } from './api-breaks';
import { FILES, frozenSurface, readFrozen, RELEASES } from './releases';
import { removedExports, withoutRemovedExports } from './removed-exports';
import { currentOpenApi, currentSurface } from './surface';
import { surfaceBreaks } from './surface-breaks';

// If one of these fails, a program written against a release would fail too. Keep the old beside the new.

/** Breaks made on purpose, by release. Each needs an upgrade step in the changelog. */
const INTENDED_API_BREAKS = {
  // Only in the revisions of a variant that an admin gives a list of parents.
  '0.1.0': ['schema KnownEvent.data.definition.extends: may now be array'],
};

let openApi, surface;
beforeAll(async () => {
  const { database, drop } = await createTestDatabase(schemas);
  surface = await currentSurface(database).finally(drop);
  openApi = await currentOpenApi();
});

it('has frozen the version in package.json', () => {
  expect(RELEASES).toContain(manifest.version);
});

it('exports none of the names that the changelog removes', () => {
  const isExported = (entry) => (name) => surface.exports[entry].some((each) => each.replace('type ', '') === name);
  expect(Object.entries(removedExports()).flatMap(([entry, names]) => names.filter(isExported(entry)))).toEqual([]);
});

describe.each(RELEASES)('a program written against %s', (version) => {
  it('finds every route and field', () => {
    expect(apiBreaks(readFrozen(version, FILES.openapi), openApi)).toEqual(INTENDED_API_BREAKS[version] ?? []);
  });

  it('finds every column, command, flag, setting, and every exported name that the changelog does not remove', () => {
    expect(surfaceBreaks(withoutRemovedExports(frozenSurface(version)), surface)).toEqual([]);
  });
});
