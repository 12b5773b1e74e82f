import { existsSync } from 'node:fs';
import type { BacktestOptions, BacktestReport } from '@outflank/analytics';
import type { OutflankClient } from '@outflank/client';
import { MAX_PLAYTEST_SEED } from '@outflank/workers';
import type { Command } from 'commander';
import { readDefinitionFile } from '../../definitions/definition-file';
import { InvalidFile } from '../../definitions/report';
import { UsageError } from '../../failure';
import { withEventProgress } from '../../progress-bar';
import { hasServer, withRunningServer } from '../../server/with-server';
import { readSettings } from '../../settings/settings';
import { abortOnStop } from '../../stop-signal';
import { print, printJson, warn } from '../../terminal';
import { wholeNumber } from '../../whole-number';
import { isVariantName, parseName, type VariantFlags } from './arguments';
import { describeBacktest } from './backtest-report';
import { followJob, startJob, type Subject } from './server-job';

interface BacktestFlags extends VariantFlags, Pick<BacktestOptions, 'sample' | 'seed'> {
  readonly on: Pick<BacktestOptions, 'on' | 'revision'>;
}

const NO_GAMES =
  'note: A game counts if it was won or drawn, with no bot and no rules of its own. Games from other programs are imported under tournament.';

export function addBacktestFlags(command: Command): Command {
  return command
    .argument('<draft>', 'a definition, or a variant; - is standard input')
    .requiredOption('--on <variant>', 'whose counted games to replay: NAME, or NAME@REVISION', parseOn)
    .option('--sample <n>', 'replay only this many, drawn at random', wholeNumber(1))
    .option(
      '--seed <n>',
      'the same seed draws the same sample; random unless given',
      wholeNumber(0, MAX_PLAYTEST_SEED),
    );
}

function parseOn(text: string): BacktestFlags['on'] {
  const at = text.indexOf('@');
  if (at < 0) return { on: parseName(text) };
  return { on: parseName(text.slice(0, at)), revision: wholeNumber(1)(text.slice(at + 1)) };
}

export async function backtest(given: string, flags: BacktestFlags): Promise<void> {
  const draft = isVariantName(given) && !existsSync(given) ? given : await readDefinitionFile(given);
  if (typeof draft !== 'string' && !draft.definition) throw new InvalidFile(draft);
  if (!hasServer(flags)) {
    const where = `There is no database in ${readSettings(flags).dataDir}`;
    throw new UsageError(
      `${where}, and so no game to replay. Name the server with --url, --data-dir or --database-url.`,
    );
  }
  const options = { ...flags.on, sample: flags.sample, seed: flags.seed };
  const report = await withRunningServer(
    flags,
    (client) => replayOnServer(client, draft, options, interruption()),
    // This loads the database's libraries, which a call to another machine should not wait for.
    async () => (await import('./backtest-here.js')).replayHere(draft, options, flags, interruption()),
  );
  if (flags.json) printJson(report);
  else print(...describeBacktest(typeof draft === 'string' ? draft : draft.source.name, report));
  if (report.games === 0) warn(NO_GAMES);
}

const interruption = (): AbortSignal => abortOnStop('The backtest was cancelled');

async function replayOnServer(
  client: OutflankClient,
  draft: Subject,
  options: BacktestOptions,
  signal: AbortSignal,
): Promise<BacktestReport> {
  const id = await startJob(draft, (rules) => client.jobs.startBacktest({ ...options, ...rules }));
  const follow = (show: (done: number, total: number) => void) =>
    followJob(client, {
      kind: 'backtest',
      id,
      signal,
      onProgress: ({ progress: { done, total } }) => {
        if (total > 0) show(done, total);
      },
    });
  return (await withEventProgress('Replayed', follow, 'games')) as BacktestReport;
}
