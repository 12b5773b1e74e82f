import { isCall, isLoop, usageOf } from './calls';
import { ExpressionFault, isFault, type CelNode } from './cel';
import { nodesOf } from './cost';

/** How the library writes the type of what an empty list or map holds. */
const NO_TYPE = /\bundefined\b|^[TKV]$/;

const isEmpty = (node: CelNode): boolean => (node.op === 'list' || node.op === 'map') && node.args.length === 0;

/** The list or map from which a node takes elements. */
function sourceOf(node: CelNode): CelNode[] {
  if (node.op === '[]' || node.op === '.') return [node.args[0]];
  return node.op === 'rcall' && isLoop(node.args[0]) ? [node.args[1]] : [];
}

/** Blames an empty list or map whose elements are used. They have no type, which the library cannot always check. */
function emptyFault(ast: CelNode): ExpressionFault | undefined {
  const empty = nodesOf(ast).flatMap(sourceOf).flatMap(nodesOf).find(isEmpty);
  return (
    empty &&
    new ExpressionFault(`This ${empty.op} is empty. Put a value in it, or leave out what reads it`, empty.range)
  );
}

/** The fault of an expression that gives an element of an empty list or map. */
export const untypedResult = (ast: CelNode, type: string): ExpressionFault | undefined =>
  NO_TYPE.test(type) ? emptyFault(ast) : undefined;

/** Restates an error from the library's type check where its own words would not help. */
export function typeFault(ast: CelNode, error: Error): Error {
  if (!isFault(error) || NO_TYPE.test(error.summary)) return emptyFault(ast) ?? error;
  if (error.code !== 'no_matching_overload') return error;
  const { start, end } = error.range;
  const call = nodesOf(ast)
    .filter(isCall)
    .find(({ range }) => range.start === start && range.end === end);
  const usage = call && usageOf(call.args[0]);
  const given = /'(.*)'/.exec(error.summary)?.[1];
  return usage ? new ExpressionFault(`${usage}, but this is ${given ?? 'not so'}`, error.range, error.code) : error;
}
