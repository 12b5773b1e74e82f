import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { getOwn } from '../json';
import { quote, quoteAll, type Problem } from '../problem';
import { environmentOf, ExpressionFault, isFault, type Environment } from './cel';
import { costOf, isConstant, isPositive, nodesOf } from './cost';
import { explain, withBrackets } from './explain';

const MAX_EXPRESSION_LENGTH = 1000;
const MAX_STEPS = 500;

/** The variables that an expression can read. Only those that it uses are computed. */
export type Variables<Context> = Readonly<Record<string, (context: Context) => number | boolean | string>>;

export interface Vocabulary<Context> {
  readonly int?: Variables<Context>;
  readonly bool?: Variables<Context>;
  readonly string?: Variables<Context>;
}

export interface Expression<Context, Value> {
  readonly evaluate: (context: Context) => Value;
  /** The most steps that one evaluation can take. */
  readonly cost: number;
  /** One for each part that some values would make fail, such as a divisor that can be zero. */
  readonly warnings: readonly Required<Pick<Problem, 'message' | 'span'>>[];
}

interface Values {
  bool: boolean;
  number: number;
}

/**
 * CEL over some variables, with one result type. An expression is checked before it runs, has a bounded cost, and can
 * read only those variables.
 */
export class Language<Context, Gives extends keyof Values> {
  private environment: Environment | undefined;
  private readonly compiled = new LRUCache<string, Expression<Context, Values[Gives]>>({ max: 2000 });
  private readonly types: Readonly<Record<string, string>>;
  private readonly readers: Variables<Context>;

  constructor(
    vocabulary: Vocabulary<Context>,
    private readonly gives: Gives,
    /** Says what is wrong with a string that no variable could ever equal. */
    private readonly textFault: (text: string) => string | null = () => null,
  ) {
    const groups = Object.entries(vocabulary) as [string, Variables<Context>][];
    this.types = Object.fromEntries(groups.flatMap(([type, group]) => Object.keys(group).map((name) => [name, type])));
    this.readers = Object.fromEntries(groups.flatMap(([, group]) => Object.entries(group)));
  }

  /** For a module's parameter. */
  get schema(): z.ZodString {
    const names = Object.keys(this.types);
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
      .describe(`CEL that gives a ${this.gives}, over ${quoteAll(names)}.`);
  }

  /** For a source that `schema` has passed. */
  compile(source: string): Expression<Context, Values[Gives]> {
    let expression = this.compiled.get(source);
    if (!expression) this.compiled.set(source, (expression = this.build(source)));
    return expression;
  }

  private build(source: string): Expression<Context, Values[Gives]> {
    const program = (this.environment ??= environmentOf(this.types)).parse(source);
    const { ast } = program;
    const cost = costOf(ast);
    if (cost > MAX_STEPS)
      throw new ExpressionFault(`It can take ${cost} steps; the most allowed is ${MAX_STEPS}`, ast.range);
    const { error, type = '' } = program.check();
    if (error) throw error;
    if (!(this.gives === 'bool' ? ['bool'] : ['int', 'double']).includes(type)) {
      const wanted = this.gives === 'bool' ? 'a `bool`, as a comparison does' : 'a number (`int` or `double`)';
      throw new ExpressionFault(`It gives ${quote(type)}, but must give ${wanted}`, ast.range);
    }

    const nodes = nodesOf(ast);
    for (const node of nodes) {
      const fault = node.op === 'value' && typeof node.args === 'string' && this.textFault(node.args);
      if (fault) throw new ExpressionFault(fault, node.range);
    }
    const used = [...new Set(nodes.flatMap((node) => (node.op === 'id' ? [node.args] : [])))].flatMap((name) => {
      const read = getOwn(this.readers, name);
      return read ? [{ name, read }] : [];
    });
    const evaluate = (context: Context): Values[Gives] => {
      const values: Record<string, unknown> = {};
      for (const { name, read } of used) {
        const value = read(context);
        values[name] = typeof value === 'number' ? BigInt(value) : value;
      }
      return this.run(program, source, values);
    };
    const warnings = nodes.flatMap((node) => {
      if (
        (node.op !== '/' && node.op !== '%' && node.op !== '[]') ||
        isConstant(node.args[1]) ||
        isPositive(node.args[1])
      )
        return [];
      const span = withBrackets(node.args[1].range, source);
      const hazard = `${quote(source.slice(span.start, span.end))} is ${node.op === '[]' ? 'not among the keys' : 'zero'}`;
      return {
        message: `If ${hazard}, the expression fails and the move cannot be made. Guard it, unless it already is.`,
        span,
      };
    });
    return { evaluate, cost, warnings };
  }

  private run(program: (values: object) => unknown, source: string, values: object): Values[Gives] {
    try {
      const result = program(values);
      if (typeof result === 'boolean') return result as Values[Gives];
      if (Number.isFinite(Number(result))) return Number(result) as Values[Gives];
      throw new ExpressionFault(`It gives ${String(result)}`, { start: 0, end: source.length });
    } catch (error) {
      if (!isFault(error)) throw error;
      const given = Object.entries(values).map(([name, value]) => `${name} = ${String(value)}`);
      const range = (error as Partial<ExpressionFault>).range ?? { start: 0, end: source.length };
      const sentence = explain(new ExpressionFault(error.summary, range), source, []);
      throw new Error(given.length > 0 ? `${sentence} It was given ${given.join(', ')}.` : sentence, { cause: error });
    }
  }
}
