import { ExpressionFault, type CelNode, type Span } from '../../expressions/cel';
import { quote, suggest } from '../../problem';
import { spellingAdvice } from './advice';
import { callOf, sameType } from './overloads';
import { partAt, treeOf, type Local, type Loop, type Tree } from './tree';
import { ANY, itemOf, listOf, type Type } from './types';
import { namedValue, signatureOf, type NamedType, type RuleFunction, type Viewpoint } from './vocabulary';

/** Keeps the check, and each run, far from the end of the stack. */
const MAX_HEIGHT = 120;
export const LOOPS: readonly string[] = ['exists', 'all', 'exists_one', 'filter', 'map'] satisfies Loop[];

/** What the names in an expression stand for. */
export interface Names<C, B> {
  readonly types: readonly NamedType[];
  readonly functions: readonly RuleFunction<C, B>[];
  readonly viewpoints: readonly Viewpoint<C, B>[];
  readonly variableNames: readonly string[];
  /** A variable, or a name from `let`, which is `depth` deep in the expression that is being checked. */
  variable(name: string, range: Span, depth: number): Tree<C, B> | undefined;
}

interface Scope<C, B> {
  readonly names: Names<C, B>;
  readonly locals: ReadonlyMap<string, Local>;
  readonly depth: number;
}

/**
 * Gives each part of a parsed expression its type, or throws ExpressionFault. The library's own check cannot tell a
 * square from a seat, and does not say what types the parts have.
 */
export const checkTypes = <C, B>(node: CelNode, names: Names<C, B>, depth = 0): Tree<C, B> =>
  check(node, { names, locals: new Map(), depth });

function check<C, B>(node: CelNode, outer: Scope<C, B>): Tree<C, B> {
  const tree = outer.depth < MAX_HEIGHT ? checkNode(node, { ...outer, depth: outer.depth + 1 }) : null;
  if (tree && tree.height <= MAX_HEIGHT) return tree;
  throw new ExpressionFault(`With the names that it uses, it nests more than ${MAX_HEIGHT} deep`, node.range);
}

function checkNode<C, B>(node: CelNode, scope: Scope<C, B>): Tree<C, B> {
  const { range } = node;
  const { names } = scope;
  const all = (nodes: readonly CelNode[]): Tree<C, B>[] => nodes.map((each) => check(each, scope));
  switch (node.op) {
    case 'value':
      return literal(node.args, range, names.types);
    case 'id':
      return identifier(node.args, range, scope);
    case 'list': {
      const { type, trees } = sameType(all(node.args), 'The items of a list', names.types);
      return treeOf({ op: 'list' }, listOf(type), range, trees);
    }
    case 'map':
      return record(all(node.args.map(([key]) => key)), all(node.args.map(([, value]) => value)), range, names.types);
    case '&&':
    case '||':
      return treeOf({ op: node.op }, 'bool', range, all(node.args).map(asCondition));
    case '?:': {
      const parts = all(node.args);
      const { type, trees } = sameType(parts.slice(1), 'Both sides of `:`', names.types);
      return treeOf({ op: '?:' }, type, range, [asCondition(partAt(parts, 0)), ...trees]);
    }
    case '.':
    case '.?':
    case '[?]': {
      const advice = node.op === '.' ? spellingAdvice(node.args[1]) : undefined;
      throw new ExpressionFault(`Values have no fields. ${advice ?? 'Use a function, such as `size(list)`'}`, range);
    }
    case 'call':
      return call(node.args[0], node.args[1], range, scope);
    case 'rcall': {
      const [name, subject, rest] = node.args;
      if (name === 'bind' && subject.op === 'id' && subject.args === 'cel') return bind(rest, range, scope);
      if (name === 'count' && rest.length === 2)
        throw new ExpressionFault('`count` takes no test. Write `size(list.filter(x, test))`', range);
      return LOOPS.includes(name)
        ? loop(name as Loop, subject, rest, range, scope)
        : call(name, [subject, ...rest], range, scope);
    }
    case '!_':
    case '-_':
      return callOf(node.op, all([node.args]), range, names);
    default:
      return callOf(node.op, all(node.args), range, names);
  }
}

function literal<C, B>(value: unknown, range: Span, types: readonly NamedType[]): Tree<C, B> {
  if (typeof value === 'boolean') return treeOf({ op: 'value', value }, 'bool', range);
  if (typeof value === 'number') return treeOf({ op: 'value', value }, 'double', range);
  if (typeof value === 'string') {
    // An escape can write either one, and a rule could then remember it.
    if (/[\0\p{Cs}]/u.test(value)) throw new ExpressionFault('Text cannot hold NUL or a lone surrogate', range);
    const named = namedValue(value, types) ?? { type: 'string', value };
    return treeOf({ op: 'value', value: named.value, quoted: value }, named.type, range);
  }
  if (value === null) {
    const zeros = types.map((type) => quote(type.write(type.zero as never)));
    throw new ExpressionFault(`There is no \`null\`. What is missing is ${zeros.join(' or ')}`, range);
  }
  if (typeof value !== 'bigint') throw new ExpressionFault('A rule has no values of this kind', range);
  if (Number.isSafeInteger(Number(value))) return treeOf({ op: 'value', value: Number(value) }, 'int', range);
  throw new ExpressionFault(`The largest int is ${Number.MAX_SAFE_INTEGER}`, range);
}

function identifier<C, B>(name: string, range: Span, { names, locals, depth }: Scope<C, B>): Tree<C, B> {
  const local = locals.get(name);
  if (local) return treeOf({ op: 'local', local }, local.type, range);
  const variable = names.variable(name, range, depth);
  if (variable) return variable;
  const named = namedValue(name, names.types);
  if (named) return treeOf({ op: 'value', value: named.value }, named.type, range);
  const callable = [...names.functions, ...names.viewpoints].find((word) => word.name === name);
  if (callable) throw new ExpressionFault(`${quote(name)} is a function: \`${signatureOf(callable)}\``, range);
  const known = [...locals.keys(), ...names.variableNames, ...names.types.flatMap(({ examples }) => examples)];
  const lowered = name.toLowerCase();
  const advice = suggest(name, namedValue(lowered, names.types) ? [lowered] : known);
  throw new ExpressionFault(`There is no variable ${quote(name)}${advice}`, range);
}

function asCondition<C, B>(tree: Tree<C, B>): Tree<C, B> {
  if (tree.type === 'bool') return tree;
  throw new ExpressionFault(
    `It gives ${quote(tree.type)}, where a \`bool\` is needed, such as a comparison`,
    tree.range,
  );
}

function record<C, B>(keys: Tree<C, B>[], values: Tree<C, B>[], range: Span, types: readonly NamedType[]): Tree<C, B> {
  const [key, value] = [sameType(keys, 'The keys of a map', types), sameType(values, 'The values of a map', types)];
  if (key.type.includes('<') || key.type === 'double')
    throw new ExpressionFault(`A ${quote(key.type)} cannot be a key`, partAt(keys, 0).range);
  const parts = key.trees.flatMap((each, index) => [each, partAt(value.trees, index)]);
  return treeOf({ op: 'record' }, `map<${key.type}, ${value.type}>`, range, parts);
}

function call<C, B>(name: string, nodes: readonly CelNode[], range: Span, scope: Scope<C, B>): Tree<C, B> {
  const { names } = scope;
  const viewpoint = names.viewpoints.find((word) => word.name === name);
  if (!viewpoint && !names.functions.some((word) => word.name === name)) {
    if (LOOPS.includes(name)) throw new ExpressionFault(`Write it after a list: \`list.${name}(x, ...)\``, range);
    if (names.variableNames.includes(name))
      throw new ExpressionFault(`${quote(name)} is a variable: write it without brackets`, range);
    const advice = spellingAdvice(name);
    if (advice) throw new ExpressionFault(`There is no function ${quote(name)}. ${advice}`, range);
    // Operators have no summary.
    const known = [...names.functions, ...names.viewpoints]
      .filter(({ summary }) => summary !== '')
      .map((word) => word.name);
    throw new ExpressionFault(
      `There is no function ${quote(name)}${suggest(name, [...new Set(known), ...LOOPS])}`,
      range,
    );
  }
  const parts = nodes.map((node) => check(node, scope));
  if (!viewpoint) return callOf(name, parts, range, names);
  const wanted = [...Object.values(viewpoint.takes), parts.at(-1)?.type];
  if (parts.length > 0 && parts.map(({ type }) => type).join() === wanted.join())
    return treeOf({ op: 'viewpoint', word: viewpoint }, partAt(parts, -1).type, range, parts);
  throw new ExpressionFault(`Write it as \`${signatureOf(viewpoint)}\``, range);
}

function withLocal<C, B>(name: CelNode, type: Type, scope: Scope<C, B>): [Local, Scope<C, B>] {
  if (name.op !== 'id') throw new ExpressionFault('A name must stand here, such as `x`', name.range);
  const local = { type, value: undefined };
  return [local, { ...scope, locals: new Map([...scope.locals, [name.args, local]]) }];
}

function bind<C, B>(nodes: readonly CelNode[], range: Span, scope: Scope<C, B>): Tree<C, B> {
  if (nodes.length !== 3) throw new ExpressionFault('Write it as `cel.bind(name, value, expression)`', range);
  const value = check(partAt(nodes, 1), scope);
  const [local, inner] = withLocal(partAt(nodes, 0), value.type, scope);
  const body = check(partAt(nodes, 2), inner);
  return treeOf({ op: 'bind', local }, body.type, range, [value, body]);
}

function loop<C, B>(
  op: Loop,
  subject: CelNode,
  nodes: readonly CelNode[],
  range: Span,
  scope: Scope<C, B>,
): Tree<C, B> {
  // `list.map(x, test, value)` is short for a filter and then a map.
  const filters = op === 'map' && nodes.length === 3;
  if (nodes.length !== 2 && !filters)
    throw new ExpressionFault(`Write it as \`list.${op}(x, ...)\`, with a name for each item`, range);
  const list = filters ? loop('filter', subject, nodes.slice(0, 2), range, scope) : check(subject, scope);
  const item = itemOf(list.type);
  if (item === undefined)
    throw new ExpressionFault(`${quote(op)} needs a list, and this gives ${quote(list.type)}`, list.range);
  if (item === ANY) throw new ExpressionFault('This list is always empty', list.range);
  const [local, inner] = withLocal(partAt(nodes, 0), item, scope);
  const body = check(partAt(nodes, -1), inner);
  if (op === 'map') return treeOf({ op, local }, listOf(body.type), range, [list, body]);
  return treeOf({ op, local }, op === 'filter' ? list.type : 'bool', range, [list, asCondition(body)]);
}
