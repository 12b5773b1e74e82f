import { rebuild } from '@outflank/analytics';
import { loadCatalogue } from '@outflank/catalogue';
import { quote, suggest } from '@outflank/rules';
import { allProjections } from '@outflank/schemas';
import type { Command } from 'commander';
import { UsageError } from '../failure';
import { withEventProgress } from '../progress-bar';
import { readSettings } from '../settings/settings';
import { pluralize, print, printJson } from '../terminal';
import { addDatabaseFlags, type DatabaseFlags, requireData, withDatabase } from '../with-database';

export function define(command: Command): void {
  addDatabaseFlags(command)
    .argument('[projections...]', 'lobby, agenda, analytics, ratings or tournaments; all of them unless given')
    .option('--json', 'print the result as JSON')
    .action(rebuildProjections);
}

async function rebuildProjections(names: string[], flags: DatabaseFlags & { json?: true }): Promise<void> {
  const catalogue = await loadCatalogue(readSettings(flags).plugins);
  requireData(flags);
  const rebuilt = await withDatabase(flags, (database) => {
    const all = allProjections(database, catalogue);
    const known = all.map(({ name }) => name);
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined)
      throw new UsageError(`There is no projection ${quote(unknown)}${suggest(unknown, known)}`);
    const chosen = all.filter(({ name }) => names.length === 0 || names.includes(name));
    return withEventProgress('Rebuilt', (onProgress) => rebuild(database, chosen, onProgress));
  });
  if (flags.json) printJson(rebuilt);
  else
    print(...rebuilt.projections.map(({ name, sequence }) => `Rebuilt ${name} from ${pluralize(sequence, 'event')}.`));
}
