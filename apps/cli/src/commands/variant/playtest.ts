import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { MAX_PLAYTEST_GAMES } from '@outflank/bots';
import { loadCatalogue } from '@outflank/catalogue';
import { builtInVariants, type Catalogue, quote, Refused, suggest, type Variant } from '@outflank/rules';
import type { PlaytestReport, PlaytestOptions } from '@outflank/variants';
import { MAX_PLAYTEST_SEED, PLAYTEST_DEFAULTS, PlaytestPool } from '@outflank/workers';
import type { Command } from 'commander';
import { type DefinitionFile, readDefinitionFile } from '../../definitions/definition-file';
import { fetchParents, hasPublishedParent } from '../../definitions/parents';
import { InvalidFile } from '../../definitions/report';
import { resolveFile } from '../../definitions/resolve-file';
import { withProgress } from '../../progress-bar';
import { hasServer, withServer } from '../../server/with-server';
import { readSettings } from '../../settings/settings';
import { abortOnStop } from '../../stop-signal';
import { print, printJson } from '../../terminal';
import { wholeNumber } from '../../whole-number';
import { isVariantName, type VariantFlags } from './arguments';
import { describePlaytest } from './playtest-chart';
import { playOnServer } from './playtest-job';

interface PlaytestFlags extends VariantFlags, PlaytestOptions {}

/** A variant's name, or a file. */
type PlaytestSubject = string | DefinitionFile;

/** No live game shares this process, so its priority is not lowered. Short chunks keep the progress bar moving. */
const INTERACTIVE = { niceness: 0, chunkMs: 200 };

export function addPlaytestFlags(command: Command): Command {
  const { games, bot } = PLAYTEST_DEFAULTS;
  return command
    .argument('<file or name>', 'a definition, or a variant; - is standard input')
    .option('--games <n>', `how many to play; ${games} unless given`, wholeNumber(1, MAX_PLAYTEST_GAMES))
    .option('--bot <bot>', `who plays every seat; ${bot} unless given`)
    .option(
      '--seed <n>',
      'the same seed gives the same result; random unless given',
      wholeNumber(0, MAX_PLAYTEST_SEED),
    );
}

export async function playtest(given: string, flags: PlaytestFlags): Promise<void> {
  const catalogue = await loadCatalogue(readSettings(flags).plugins);
  const isName = builtInVariants(catalogue).has(given) || (isVariantName(given) && !existsSync(given));
  const subject = isName ? given : await readDefinitionFile(given);
  if (typeof subject !== 'string' && !subject.definition) throw new InvalidFile(subject);

  const report = await play(subject, catalogue, flags);
  if (flags.json) printJson(report);
  else print(...describePlaytest(typeof subject === 'string' ? subject : subject.source.name, report, flags.bot));
}

async function play(subject: PlaytestSubject, catalogue: Catalogue, flags: PlaytestFlags): Promise<PlaytestReport> {
  const { games = PLAYTEST_DEFAULTS.games, bot, seed } = flags;
  const options = { games, bot, seed };
  const builtIn = builtInVariants(catalogue);
  const isPublished = typeof subject === 'string' ? !builtIn.has(subject) : hasPublishedParent(subject, builtIn);
  const needsStored = isPublished && hasServer(flags);
  const playHere = (known: ReadonlyMap<string, Variant>, revision: number | null = null) => {
    const pool = new PlaytestPool(catalogue, { ...INTERACTIVE, threads: availableParallelism() });
    const plan =
      typeof subject === 'string'
        ? pool.plan(named(subject, known), revision, options)
        : pool.plan(resolveFile(catalogue, subject, known), null, options);
    return withProgress(games, (show) =>
      pool.play(plan, { signal: interruption(), onChunk: (_chunk, played) => show(played) }),
    );
  };
  // With `--url`, that server does the work, since it may have plugins that are not installed here.
  if (!flags.url && !needsStored) return playHere(builtIn);

  const found = await withServer(flags, async (client, { isPrivate }) => {
    // A private server would play on one thread, and end with this command.
    if (!isPrivate || !needsStored) return { report: await playOnServer(client, subject, options, interruption()) };
    if (typeof subject !== 'string') return { stored: await fetchParents(client, subject), revision: null };
    const variant = await client.variants.get(subject);
    return { stored: new Map([[subject, variant]]), revision: variant.revision };
  });
  return found.report ?? playHere(found.stored, found.revision);
}

function named(name: string, known: ReadonlyMap<string, Variant>): Variant {
  const variant = known.get(name);
  if (variant) return variant;
  const detail = `There is no file or variant ${quote(name)}${suggest(name, [...known.keys()])}`;
  throw new Refused({ code: 'not-found', detail });
}

const interruption = (): AbortSignal => abortOnStop('The playtest was cancelled');
