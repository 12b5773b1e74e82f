import { builtInVariants, Match, perft, quote, suggest } from '@outflank/rules';
import { type Command, InvalidArgumentError } from 'commander';
import { createCatalogue } from '../../../server/src/game-types';
import { WrongCall } from '../failure';
import { printJson, printTable } from '../terminal';

/** Each level takes several times as long as the last, so anything deeper would never finish. */
const DEEPEST = 20;

interface PerftFlags {
  readonly depth: number;
  readonly variant: string;
  readonly json?: true;
}

export function define(command: Command): void {
  command
    .requiredOption('--depth <n>', `how many moves to look ahead, 1 to ${DEEPEST}`, parseDepth)
    .option('--variant <name>', 'a built-in variant', 'standard')
    .option('--json', 'print the result as JSON')
    .action(count);
}

function parseDepth(text: string): number {
  const depth = /^\d+$/.test(text) ? Number(text) : 0;
  if (depth < 1 || depth > DEEPEST) throw new InvalidArgumentError(`It must be a whole number from 1 to ${DEEPEST}.`);
  return depth;
}

function count({ depth, variant: name, json }: PerftFlags): void {
  const catalogue = createCatalogue();
  const variants = builtInVariants(catalogue);
  const variant = variants.get(name);
  if (!variant)
    throw new WrongCall(`There is no built-in variant ${quote(name)}${suggest(name, [...variants.keys()])}`);
  const counts = perft(Match.start(catalogue, variant), depth);
  if (json) printJson({ counts });
  else printTable([['DEPTH', 'SEQUENCES'], ...counts.map((total, index) => [String(index + 1), String(total)])]);
}
