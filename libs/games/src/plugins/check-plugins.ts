import type { Database } from '@outflank/database';
import { EventStore } from '@outflank/event-store';
import { quote, type Catalogue } from '@outflank/rules';
import { nameModules } from '@outflank/variants';
import { compareGames, type Comparison, type Difference } from './compare-games';
import { isPinned, type PluginModule } from './plugin-module';
import { PluginRecords, type PluginRecord } from './plugin-records';

/** For each module. Unchanged code gets a brief look too, since it may read a file or a setting that has changed. */
const SAMPLES = { changed: { games: 200, budgetMs: 5000 }, unchanged: { games: 5, budgetMs: 100 } } as const;

/** A plugin whose changed code plays a stored game otherwise than it was played. */
export class PluginChanged extends Error {
  override readonly name = 'PluginChanged';
  readonly code = 'invalid-plugin';
}

interface CheckedModule extends Comparison {
  readonly module: PluginModule;
  readonly record: PluginRecord | null;
  /** Also where there is no record, as in a database from before they were kept. */
  readonly isChanged: boolean;
}

export interface PluginCheckOptions {
  /** Takes the code as it is, and stops comparing it with the games stored so far if it plays them otherwise. */
  readonly accept?: boolean;
  /** Records nothing. */
  readonly dryRun?: boolean;
}

/**
 * Call it before storing games under these modules. It throws PluginChanged if changed code alters a stored game.
 * Otherwise it records the code, and gives warnings for the operator.
 */
export async function checkPlugins(
  database: Database,
  catalogue: Catalogue,
  modules: readonly PluginModule[],
  { accept = false, dryRun = false }: PluginCheckOptions = {},
): Promise<string[]> {
  const records = new PluginRecords(database);
  const checked: CheckedModule[] = [];
  for (const module of modules) {
    const record = await records.find(module);
    const isChanged = record?.fingerprint !== module.fingerprint;
    const [after, isThorough] = [record?.comparedAfter ?? 0, isChanged || accept];
    const { games, budgetMs } = isThorough ? SAMPLES.changed : SAMPLES.unchanged;
    const streams = await (isThorough
      ? records.sampleGames(module, after, games)
      : records.recordedGames(module, after, games));
    const comparison = await compareGames(database, catalogue, streams, budgetMs);
    if (isChanged && comparison.difference && !accept) throw await refusal(comparison.difference, modules, records);
    checked.push({ module, record, isChanged, ...comparison });
  }

  for (const { module, record, isChanged, difference } of dryRun ? [] : checked) {
    if (accept && difference) await records.save(module, await new EventStore(database).head());
    else if (isChanged) await records.save(module, record?.comparedAfter ?? 0);
  }
  return checked.flatMap((each) => warningsOn(each, accept));
}

const nameOf = (module: PluginModule): string => `${nameModules([module])} in ${module.path}`;

const REMEDY =
  'Put the old behaviour back, and export the new as another version. ' +
  'To let stored games go on under the new behaviour instead, run "outflank verify --accept-plugins".';

const placeOf = ({ gameId, version, message }: Difference): string =>
  `the stored game ${gameId} comes out otherwise at its version ${version}. ${message}`;

/** Names each changed module that the game pins, since any of them may be the cause. */
async function refusal(
  difference: Difference,
  modules: readonly PluginModule[],
  records: PluginRecords,
): Promise<PluginChanged> {
  const suspects: string[] = [];
  for (const module of modules.filter((each) => isPinned(each, difference.setup)))
    if ((await records.find(module))?.fingerprint !== module.fingerprint) suspects.push(nameOf(module));
  return new PluginChanged(`The code of ${suspects.join(' or ')} has changed, and ${placeOf(difference)} ${REMEDY}`);
}

function warningsOn({ module, record, isChanged, same, difference }: CheckedModule, accept: boolean): string[] {
  if (difference && accept) return [`Accepted the code of ${nameOf(module)}, though ${placeOf(difference)}`];
  if (difference) {
    const cause = `The code of ${nameOf(module)} is unchanged, but ${placeOf(difference)}`;
    return [`${cause} Look for a change in what ${quote(module.id)} reads, or in the game's other modules. ${REMEDY}`];
  }
  if (!isChanged || !record) return [];
  const found = same === 0 ? 'No stored game could be compared' : `Stored games come out the same (${same} compared)`;
  return [`The code of ${nameOf(module)} has changed. ${found}. Restart any other node with the same code.`];
}
