import { existsSync } from 'node:fs';
import { botsFor } from '@outflank/bots';
import { builtInVariants, quote, suggest, type Variant, type WrittenRules } from '@outflank/rules';
import { parse } from 'yaml';
import { isVariantName } from '../../commands/variant/arguments';
import { readDefinitionFile } from '../../definitions/definition-file';
import { fetchParents, hasPublishedParent } from '../../definitions/parents';
import { resolveFile } from '../../definitions/resolve-file';
import { hasServer } from '../../server/with-server';
import type { Session } from '../session';
import type { ParsedArgs, FlagSpecs } from '../words';

/** The flags that `new` and `load` share. */
export const SET_UP_FLAGS: FlagSpecs = {
  variant: { value: 'NAME', about: 'a variant, which Tab lists; for a game in memory, a definition file too' },
  size: { value: 'N', about: 'the side of the board, or ROWSxCOLUMNS' },
  bot: { value: '[SIDE=]BOT', about: 'a bot such as mcts, for all other sides or for one; it can be repeated' },
  first: { value: 'SIDE', about: 'who moves first' },
  clock: { value: 'SECONDS[+INCREMENT]', about: "each side's time, such as 300+3" },
  rule: {
    value: 'MODULE[=PARAMETERS]',
    about: 'any other rule, such as starting-player=seat:random; it can be repeated',
  },
};

/** The rules that the flags give, apart from who moves first. */
export function rulesOf(args: Pick<ParsedArgs, 'flag' | 'all'>): Record<string, unknown> {
  const [size, clock] = [args.flag('size'), args.flag('clock')];
  const rules = args.all('rule').map(readRule);
  if (size !== undefined) {
    const [, rows, columns = rows] = /^(\d{1,3})(?:[x×](\d{1,3}))?$/i.exec(size) ?? [];
    if (rows === undefined) throw new Error(`--size takes a number such as 6, or 6x8, but is ${quote(size)}.`);
    rules.push(['board-size', { rows: Number(rows), columns: Number(columns) }]);
  }
  if (clock !== undefined) {
    const [, initial, increment = '0'] = /^(\d+(?:\.\d+)?)(?:\+(\d+(?:\.\d+)?))?$/.exec(clock) ?? [];
    if (initial === undefined) throw new Error(`--clock takes seconds, such as 300 or 300+3, but is ${quote(clock)}.`);
    rules.push(['clock', { initialSeconds: Number(initial), incrementSeconds: Number(increment) }]);
  }
  return Object.fromEntries(rules);
}

/** The parameters are a YAML map, whose braces and spaces may be left out. */
function readRule(text: string): [string, unknown] {
  const [, id = '', written = ''] = /^([^=]*)=?(.*)$/s.exec(text) ?? [];
  const map = written.startsWith('{') ? written : `{${written}}`;
  try {
    return [
      id,
      parse(
        map.replace(/("[^"]*"|'[^']*')|:(?=\S)/g, (_, quoted?: string) => quoted ?? ': '),
        { logLevel: 'error' },
      ),
    ];
  } catch (cause) {
    throw new Error(`${quote(text)} is not a rule. Write one like komi=points:2.5 or holes=squares:[a1,h8].`, {
      cause,
    });
  }
}

/** The rule that lets a side move first. Only `--first` overrides a variant that sets the starting player. */
export function firstMove(
  variant: Variant,
  seat: string,
  usual: string | undefined,
  isExplicit: boolean,
): WrittenRules {
  const isSettled = 'starting-player' in variant.resolved.rules;
  if (!isSettled && seat === usual) return {};
  const isOpen = !isSettled && variant.options.includes('starting-player');
  return isExplicit || isOpen ? { 'starting-player': { seat } } : {};
}

/** For a game in memory: a built-in variant, a file, or one that the server has published. */
export async function findVariant(session: Session, given: string): Promise<Variant> {
  const { catalogue, flags } = session.context;
  const builtIn = builtInVariants(catalogue);
  const known = builtIn.get(given.toLowerCase());
  if (known) return known;
  if (isVariantName(given) && !existsSync(given)) {
    if (!hasServer(flags)) throw new Error(`There is no variant ${quote(given)}${suggest(given, [...builtIn.keys()])}`);
    return (await session.server()).client.variants.get(given);
  }

  // `readDefinitionFile` takes a dash for standard input, which here carries the commands.
  const file = await readDefinitionFile(given === '-' ? './-' : given);
  const needsServer = hasPublishedParent(file, builtIn) && hasServer(flags);
  return resolveFile(
    catalogue,
    file,
    needsServer ? await fetchParents((await session.server()).client, file) : builtIn,
  );
}

export const botNames = ({ context: { catalogue } }: Session): string[] => [
  ...new Set(catalogue.gameTypes.flatMap(botsFor).map(({ id }) => id)),
];

export function completeSetUp(session: Session, before: readonly string[]): readonly string[] {
  if (before.at(-1) === '--variant') return [...builtInVariants(session.context.catalogue).keys()];
  return before.at(-1) === '--bot' ? botNames(session) : [];
}
