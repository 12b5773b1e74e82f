import { environmentOf, ExpressionFault, isFault, type CelNode, type Environment, type Span } from '../expressions/cel';
import { explain, withBrackets } from '../expressions/explain';
import { getOwn } from '../json';
import { quote } from '../problem';
import { resultAdvice } from './language/advice';
import { checkTypes, type Names } from './language/check';
import { commonFunctions, commonViewpoints } from './language/common-words';
import { compile } from './language/compile';
import { costOf, type Cost } from './language/cost';
import { OPERATORS } from './language/operators';
import { asText, misspeltName } from './language/overloads';
import { partsWithin, treeOf, type Tree } from './language/tree';
import { commonType, listOf, type Type } from './language/types';
import { namedValue, type AnyWord, type Bounds, type Variable, type Vocabulary } from './language/vocabulary';
import type { Path } from './parts';

export interface RuleFault {
  readonly path: Path;
  readonly message: string;
  /** Within an expression. */
  readonly span?: Span;
}

/** One expression of a rule, checked. It always has a value. */
export interface RuleExpression<C, B, Value> {
  readonly path: Path;
  readonly evaluate: (context: C) => Value;
  cost(bounds: B): Cost;
}

/** A name that an expression writes, such as `h8`. */
export interface WrittenName {
  readonly type: Type;
  readonly value: unknown;
  readonly path: Path;
}

/** Stands for a name from `let` that has a fault of its own, which is reported there and not at each use. */
class AlreadyReported extends Error {}

let parser: Environment | undefined;
const parse = (source: string): CelNode => (parser ??= environmentOf({})).parse(source).ast;

/** Checks and compiles the expressions of one rule, and collects their faults. */
export class RuleReader<C, B extends Bounds> {
  readonly faults: RuleFault[] = [];
  /** What the expressions that were read use, directly or through `let`. */
  readonly words = new Set<AnyWord>();
  readonly writtenNames: WrittenName[] = [];

  private readonly names: Names<C, B>;
  private readonly checked = new Map<string, Tree<C, B> | 'open' | 'faulty'>();

  constructor(
    readonly vocabulary: Vocabulary<C, B>,
    ownVariables: readonly Variable<C, B>[],
    private readonly lets: Readonly<Record<string, string>> = {},
  ) {
    // The rule's own names come first, so that a word which a later release adds cannot change a stored rule.
    const variables = [...ownVariables, ...vocabulary.variables];
    this.names = {
      types: vocabulary.types,
      functions: [...OPERATORS, ...commonFunctions(vocabulary), ...vocabulary.functions],
      viewpoints: [...commonViewpoints(vocabulary), ...vocabulary.viewpoints],
      variableNames: [...Object.keys(lets), ...variables.map(({ name }) => name)],
      variable: (name, range, depth) => {
        if (Object.hasOwn(lets, name)) return this.named(name, range, depth);
        const word = variables.find((each) => each.name === name);
        return word && treeOf({ op: 'variable', word }, word.gives, range);
      },
    };
    for (const name of Object.keys(lets)) this.checkLet(name, 0);
  }

  fault(path: Path, message: string): void {
    this.faults.push({ path, message });
  }

  /** `has` lists the needs that are met here. One item serves where a list of them is wanted, and an int for a double. */
  read<Value>(source: string, path: Path, has: readonly string[], wanted: Type): RuleExpression<C, B, Value> {
    const tree = this.attempt(source, path, () => {
      const whole = this.converted(checkTypes(parse(source), this.names), wanted);
      for (const [part, range] of partsWithin(whole)) this.noteUse(part, range, path, has);
      return whole;
    });
    if (!tree) {
      const evaluate = (): never => {
        throw new Error(this.faults.map(({ message }) => message).join(' '));
      };
      return { path, evaluate, cost: () => ({ steps: 0, extent: [] }) };
    }
    return {
      path,
      evaluate: compile(tree, this.vocabulary.types) as (context: C) => Value,
      cost: (bounds) => costOf(tree, bounds),
    };
  }

  /** An expression of any type, with whatever names. Null if it has a fault. */
  check(source: string, path: Path): Tree<C, B> | null {
    return this.attempt(source, path, () => checkTypes(parse(source), this.names));
  }

  private converted(tree: Tree<C, B>, wanted: Type): Tree<C, B> {
    if (commonType(wanted, tree.type) !== undefined || (wanted === 'double' && tree.type === 'int')) return tree;
    if (wanted === listOf(tree.type)) return treeOf({ op: 'list' }, wanted, tree.range, [tree]);
    if (asText(tree).type === wanted) return asText(tree);
    const what = wanted === 'double' ? 'a number' : wanted === 'bool' ? '`bool`, as a comparison does' : quote(wanted);
    const sentences = [`It gives ${quote(tree.type)}, but must give ${what}`, resultAdvice(tree.type, wanted)];
    const fault = new ExpressionFault(sentences.filter(Boolean).join('. '), tree.range);
    throw misspeltName([tree], [wanted], this.vocabulary.types) ?? fault;
  }

  private noteUse(part: Tree<C, B>, range: Span, path: Path, has: readonly string[]): void {
    if (part.op === 'value') this.writtenNames.push({ type: part.type, value: part.value, path });
    if (!('word' in part)) return;
    const { name, needs } = part.word;
    if (needs !== undefined && !has.includes(needs))
      throw new ExpressionFault(`${quote(name)} can be used only ${this.vocabulary.needs[needs] ?? needs}`, range);
    this.words.add(part.word);
  }

  private named(name: string, range: Span, depth: number): Tree<C, B> {
    const tree = this.checkLet(name, depth);
    if (tree === 'open') throw new ExpressionFault(`${quote(name)} depends on itself`, range);
    if (tree === 'faulty') throw new AlreadyReported();
    return treeOf({ op: 'named', tree }, tree.type, range);
  }

  private checkLet(name: string, depth: number): Tree<C, B> | 'open' | 'faulty' {
    const known = this.checked.get(name);
    if (known) return known;
    this.checked.set(name, 'open');
    const source = getOwn(this.lets, name) ?? '';
    const tree = this.attempt(source, ['let', name], () => checkTypes(parse(source), this.names, depth)) ?? 'faulty';
    this.checked.set(name, tree);
    return tree;
  }

  private attempt(source: string, path: Path, work: () => Tree<C, B>): Tree<C, B> | null {
    try {
      return work();
    } catch (error) {
      if (error instanceof AlreadyReported) return null;
      if (!isFault(error)) throw error;
      this.faults.push({ path, message: explain(error, source, []), span: withBrackets(error.range, source) });
      return null;
    }
  }
}

/** Why a rule cannot give this name to a value of its own. Null if it can. */
export function nameInUse<C, B extends Bounds>(name: string, { variables, types }: Vocabulary<C, B>): string | null {
  const isTaken = variables.some((word) => word.name === name) || namedValue(name, types) !== undefined;
  if (isTaken) return `${quote(name)} already has a meaning in expressions. Choose another name.`;
  try {
    if (parse(name).op === 'id' && name !== 'cel') return null;
  } catch (error) {
    if (!isFault(error)) throw error;
  }
  return `CEL keeps the word ${quote(name)} for itself. Choose another name.`;
}
