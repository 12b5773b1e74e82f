import { existsSync } from 'node:fs';
import { loadCatalogue } from '@outflank/catalogue';
import { builtInVariants, type Catalogue, Match, perft, quote, suggest, type Variant } from '@outflank/rules';
import type { Command } from 'commander';
import { readDefinitionFile } from '../definitions/definition-file';
import { fetchParents, hasPublishedParent } from '../definitions/parents';
import { printRefusalDetails } from '../definitions/report';
import { resolveFile } from '../definitions/resolve-file';
import { UsageError } from '../failure';
import { hasServer, withServer } from '../server/with-server';
import { readSettings } from '../settings/settings';
import { printJson, printTable } from '../terminal';
import { wholeNumber } from '../whole-number';
import { isVariantName } from './variant/arguments';

/** Each level takes several times as long as the last, so anything deeper would never finish. */
const MAX_DEPTH = 20;

interface PerftFlags {
  readonly depth: number;
  readonly variant: string;
  readonly turns?: true;
  readonly json?: true;
}

export function define(command: Command): void {
  command
    .requiredOption('--depth <n>', `how many moves to look ahead, 1 to ${MAX_DEPTH}`, wholeNumber(1, MAX_DEPTH))
    .option('--variant <name or file>', 'a built-in variant, or a definition; - is standard input', 'standard')
    .option('--turns', 'count all the moves of a turn as one')
    .option('--json', 'print the result as JSON')
    .action((flags: PerftFlags) => count(flags).catch((error: unknown) => printRefusalDetails(error, flags.json)));
}

async function count({ depth, variant, turns, json }: PerftFlags): Promise<void> {
  const catalogue = await loadCatalogue(readSettings({}).plugins);
  const counts = perft(Match.start(catalogue, await find(variant, catalogue)), depth, { turns });
  if (json) printJson({ counts });
  else printTable([['DEPTH', 'SEQUENCES'], ...counts.map((total, index) => [String(index + 1), String(total)])]);
}

async function find(given: string, catalogue: Catalogue): Promise<Variant> {
  const builtIn = builtInVariants(catalogue);
  const variant = builtIn.get(given);
  if (variant) return variant;
  if (isVariantName(given) && !existsSync(given)) {
    const otherwise = `For a published one: outflank variant show ${given} --resolved | outflank perft --variant - ...`;
    throw new UsageError(
      `There is no built-in variant ${quote(given)}${suggest(given, [...builtIn.keys()])} ${otherwise}`,
    );
  }
  const file = await readDefinitionFile(given);
  const needsServer = hasPublishedParent(file, builtIn) && hasServer({});
  return resolveFile(
    catalogue,
    file,
    needsServer ? await withServer({}, (client) => fetchParents(client, file)) : builtIn,
  );
}
