import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { getOwn } from '../json';
import { quote, quoteAll } from '../problem';
import { expressionInWords, type Phrases } from '../words/expression-words';
import { checkCall, FUNCTION_WORDS, isCall } from './calls';
import { environmentOf, ExpressionFault, isFault, type Environment } from './cel';
import { costOf, nodesOf } from './cost';
import { explain, withBrackets } from './explain';
import { finite, parseWithFallbacks } from './fallbacks';
import type { ExpressionMetadata, VocabularyMetadata, WordMetadata } from './metadata';
import { SYNTAX_WORDS } from './syntax-words';
import { typeFault, untypedResult } from './type-faults';

const MAX_EXPRESSION_LENGTH = 1000;
const MAX_STEPS = 500;
const JAVASCRIPT_TYPES: Readonly<Record<string, string>> = { int: 'bigint', bool: 'boolean', string: 'string' };

/** How many evaluations have needed a fallback, in any language. */
let fallbacksUsed = 0;

type Read<Context> = (context: Context) => number | boolean | string;

/** The variables that an expression can read, each with or without a line of help. Only those that it uses are computed. */
export type Variables<Context> = Readonly<
  Record<string, Read<Context> | { readonly summary: string; readonly read: Read<Context> }>
>;

export interface Vocabulary<Context> {
  readonly int?: Variables<Context>;
  readonly bool?: Variables<Context>;
  readonly string?: Variables<Context>;
}

export interface Expression<Context, Value> {
  readonly evaluate: (context: Context) => Value;
  /** The most steps that one evaluation can take. */
  readonly cost: number;
}

type Program = (values: object) => unknown;

interface Values {
  bool: boolean;
  number: number;
}

/**
 * CEL over some variables, with one result type. An expression is checked before it runs, has a bounded cost, can
 * read only those variables, and always has a value.
 */
export class Language<Context, Gives extends keyof Values> {
  private environment: Environment | undefined;
  private readonly compiled = new LRUCache<string, Expression<Context, Values[Gives]>>({ max: 2000 });
  private readonly types: Readonly<Record<string, string>>;
  private readonly readers: Readonly<Record<string, Read<Context>>>;
  private readonly words: readonly WordMetadata[];

  constructor(
    vocabulary: Vocabulary<Context>,
    private readonly gives: Gives,
    /** Says what is wrong with a string that no variable could ever equal. */
    private readonly textFault: (text: string) => string | null = () => null,
  ) {
    const groups = Object.entries(vocabulary) as [string, Variables<Context>][];
    const variables = groups.flatMap(([type, group]) =>
      Object.entries(group).map(([name, each]) => ({
        name,
        type,
        ...(typeof each === 'function' ? { read: each, summary: undefined } : each),
      })),
    );
    this.types = Object.fromEntries(variables.map(({ name, type }) => [name, type]));
    this.readers = Object.fromEntries(variables.map(({ name, read }) => [name, read]));
    this.words = variables.map(({ name, type, summary }) => ({ name, kind: 'variable', gives: type, summary }));
  }

  /** What `work` gives, or null if an expression that it evaluated had no value in plain CEL. */
  static nullOnFallback<Result>(work: () => Result): Result | null {
    const before = fallbacksUsed;
    const result = work();
    return fallbacksUsed === before ? result : null;
  }

  /** For a module's parameter. It tells the studio's editor the type and the names. */
  get schema(): z.ZodString {
    const names = Object.keys(this.types);
    const expression: ExpressionMetadata = { gives: this.gives, has: [] };
    const vocabulary: VocabularyMetadata = { words: [...this.words, ...FUNCTION_WORDS, ...SYNTAX_WORDS] };
    return z
      .string()
      .max(MAX_EXPRESSION_LENGTH, { abort: true })
      .superRefine((source, context) => {
        try {
          this.compile(source);
        } catch (error) {
          if (!isFault(error)) throw error;
          const params = { code: 'invalid-expression', span: withBrackets(error.range, source) };
          context.addIssue({ code: 'custom', message: explain(error, source, names), params });
        }
      })
      .meta({
        description: `CEL that gives a ${this.gives}, over ${quoteAll(names)}.`,
        'x-expression': expression,
        'x-vocabulary': vocabulary,
      });
  }

  /** For a source that `schema` has passed. */
  compile(source: string): Expression<Context, Values[Gives]> {
    let expression = this.compiled.get(source);
    if (!expression) this.compiled.set(source, (expression = this.build(source)));
    return expression;
  }

  /** A source that `schema` has passed, as part of a sentence for the players. */
  inWords(source: string, phrases: Phrases): string {
    return expressionInWords((this.environment ??= environmentOf(this.types)).parse(source).ast, source, phrases);
  }

  private build(source: string): Expression<Context, Values[Gives]> {
    const environment = (this.environment ??= environmentOf(this.types));
    const program = environment.parse(source);
    const { ast } = program;
    const nodes = nodesOf(ast);
    for (const call of nodes.filter(isCall)) checkCall(call, Object.keys(this.types));
    const cost = costOf(ast);
    if (cost > MAX_STEPS)
      throw new ExpressionFault(`It can take ${cost} steps; the most allowed is ${MAX_STEPS}`, ast.range);
    const { error, type = '' } = program.check();
    if (error) throw typeFault(ast, error);
    if (!(this.gives === 'bool' ? ['bool'] : ['int', 'double']).includes(type)) {
      const wanted = this.gives === 'bool' ? 'a `bool`, as a comparison does' : 'a number (`int` or `double`)';
      throw (
        untypedResult(ast, type) ?? new ExpressionFault(`It gives ${quote(type)}, but must give ${wanted}`, ast.range)
      );
    }

    for (const node of nodes) {
      const fault = node.op === 'value' && typeof node.args === 'string' && this.textFault(node.args);
      if (fault) throw new ExpressionFault(fault, node.range);
    }
    const used = [...new Set(nodes.flatMap((node) => (node.op === 'id' ? [node.args] : [])))].flatMap((name) => {
      const read = getOwn(this.readers, name);
      return read ? [{ name, read }] : [];
    });
    let withFallbacks: Program | undefined;
    const evaluate = (context: Context): Values[Gives] => {
      const values: Record<string, unknown> = {};
      for (const { name, read } of used) {
        const value = read(context);
        values[name] = typeof value === 'number' ? BigInt(value) : value;
      }
      // Plain CEL goes first, so a fallback cannot change a value that a stored game rests on.
      const plain = plainValue(program, values);
      if (plain !== null) return plain as Values[Gives];
      this.checkVariables(values);
      fallbacksUsed++;
      const result = (withFallbacks ??= parseWithFallbacks(environment, source))(values);
      return (this.gives === 'bool' ? result === true : finite(result)) as Values[Gives];
    };
    return { evaluate, cost };
  }

  /** A variable of the wrong type is a fault in a module's code, which a fallback must not hide. */
  private checkVariables(values: object): void {
    for (const [name, value] of Object.entries(values)) {
      const type = this.types[name] ?? '';
      if (typeof value !== JAVASCRIPT_TYPES[type])
        throw new TypeError(`The variable ${quote(name)} must be of type ${type}, but is ${String(value)}.`);
    }
  }
}

/** Null where CEL gives an error, or a number that is not finite. */
function plainValue(program: Program, values: object): boolean | number | null {
  try {
    const result = program(values);
    if (typeof result === 'boolean') return result;
    return Number.isFinite(Number(result)) ? Number(result) : null;
  } catch {
    return null;
  }
}
