import type { Command } from 'commander';
import { printRefusalDetails } from '../../definitions/report';
import { addServerFlags } from '../../server/with-server';
import { wholeNumber } from '../../whole-number';
import { parseExpectedParent, parseName, type VariantFlags } from './arguments';
import { addBacktestFlags, backtest } from './backtest';
import { check } from './check';
import { diff } from './diff';
import { history, list } from './list';
import { addPlaytestFlags, playtest } from './playtest';
import { publish } from './publish';
import { restore, retire } from './retire';
import { schema } from './schema';
import { show } from './show';

export function define(command: Command): void {
  const subcommand = (name: string, summary: string): Command =>
    addServerFlags(command.command(name).description(summary)).option('--json', 'print the result as JSON');
  const ofVariant = (name: string, summary: string): Command =>
    subcommand(name, summary).argument('<name>', "a variant's name", parseName);

  subcommand('check', 'find what is wrong with definitions, and publish nothing')
    .argument('<file...>', "YAML or JSON, or a built-in variant's name; - is standard input")
    .action(withDetails(check));
  addPlaytestFlags(
    subcommand('playtest', 'have a bot play against itself, to see whether a seat has an advantage'),
  ).action(withDetails(playtest));
  addBacktestFlags(
    subcommand('backtest', "replay a variant's real games under a draft, to see what it changes"),
  ).action(withDetails(backtest));
  subcommand('publish', 'check a definition, and make it the latest revision of the variant that it names')
    .argument('<file>', 'YAML or JSON; - is standard input')
    .option('--expected-revision <n>', 'refuse unless this is the latest revision; 0 for a new variant', wholeNumber(0))
    .option(
      '--expected-parent-revision <n>',
      'refuse unless this is the latest revision of its parent; with several, give NAME@N for each',
      parseExpectedParent,
    )
    .action(withDetails(publish));
  subcommand('list', 'list the variants').action(withDetails(list));
  ofVariant('show', 'print a revision as it was written, which can be published again')
    .option('--revision <n>', 'the latest unless given', wholeNumber(1))
    .option('--resolved', 'with inherited rules and defaults written out')
    .action(withDetails(show));
  ofVariant('history', "list a variant's revisions").action(withDetails(history));
  subcommand('diff', 'compare the rules, options and titles of two variants, revisions or files')
    .argument('<from>', 'NAME, NAME@REVISION or FILE')
    .argument('[to]', 'without it, a name is compared with its revision before, and a file with what is published')
    .action(withDetails(diff));
  ofVariant('retire', 'stop new games of a variant').action(withDetails(retire));
  ofVariant('restore', 'allow new games of a retired variant').action(withDetails(restore));
  subcommand('schema', 'print the JSON Schema of a definition, for editors').action(withDetails(schema));
}

function withDetails<Args extends unknown[]>(action: (...args: Args) => Promise<void>) {
  return function (this: Command, ...args: Args): Promise<void> {
    return action(...args).catch((error: unknown) => printRefusalDetails(error, this.opts<VariantFlags>().json));
  };
}
