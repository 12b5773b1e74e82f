import { parseArgs } from 'node:util';
import { quote, suggest } from '@outflank/rules';

const MAX_LINE = 4000;

/** A quote opens only at the start of a word, so that O'Brien needs none. */
const WORD = /"([^"]*)"(?!\S)|'([^']*)'(?!\S)|“([^”]*)”(?!\S)|\S+/g;

/** Splits a line at its spaces. Quotes keep a name or a path together. */
export function splitWords(line: string): string[] {
  if (line.length > MAX_LINE) throw new Error(`A command is at most ${MAX_LINE} characters long.`);
  return [...line.matchAll(WORD)].map(([word, double, single, curly]) => {
    const quoted = double ?? single ?? curly;
    if (quoted === undefined && /^["“]/.test(word)) throw new Error(`The quote before ${quote(word)} is not closed.`);
    return quoted ?? word;
  });
}

/** Quotes a word if `splitWords` would otherwise split it. */
export const asTyped = (word: string): string =>
  /^[^\s"'“]\S*$/.test(word) ? word : word.includes('"') ? `'${word}'` : `"${word}"`;

/** A flag with a `value` takes one, and that is its name in the help. */
export type FlagSpecs = Readonly<Record<string, { readonly value?: string; readonly about: string }>>;

export class ParsedArgs {
  readonly words: readonly string[];
  private readonly given = new Map<string, string[]>();

  constructor(command: string, args: readonly string[], flags: FlagSpecs) {
    const options = Object.fromEntries(
      Object.entries(flags).map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' } as const]),
    );
    const { positionals, tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true });
    this.words = positionals;
    for (const token of tokens) {
      if (token.kind !== 'option') continue;
      const flag = Object.hasOwn(flags, token.name) ? flags[token.name] : undefined;
      const known = Object.keys(flags).map((name) => `--${name}`);
      if (!flag) throw new Error(`${command} has no flag ${quote(token.rawName)}${suggest(token.rawName, known)}`);
      if (flag.value && (!token.value || token.value.startsWith('--')))
        throw new Error(`${token.rawName} needs a value: ${token.rawName} ${flag.value}.`);
      if (!flag.value && token.value !== undefined) throw new Error(`${token.rawName} takes no value.`);
      this.given.set(token.name, [...this.all(token.name), token.value ?? '']);
    }
  }

  /** The flag's last value, or undefined if it was not given. */
  flag(name: string): string | undefined {
    return this.all(name).at(-1);
  }

  all(name: string): readonly string[] {
    return this.given.get(name) ?? [];
  }
}
