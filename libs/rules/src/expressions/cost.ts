import { quote } from '../problem';
import { isLoop } from './calls';
import { ExpressionFault, type CelNode } from './cel';

function childrenOf(node: CelNode): readonly CelNode[] {
  switch (node.op) {
    case 'value':
    case 'id':
      return [];
    case '!_':
    case '-_':
      return [node.args];
    case '.':
    case '.?':
      return [node.args[0]];
    case 'call':
      return node.args[1];
    case 'rcall':
      return [node.args[1], ...node.args[2]];
    case 'map':
      return node.args.flat();
    default:
      return node.args;
  }
}

export const nodesOf = (node: CelNode): CelNode[] => [node, ...childrenOf(node).flatMap(nodesOf)];

const isConstant = (node: CelNode): boolean => node.op === 'value' || (node.op === '-_' && node.args.op === 'value');

/** The most steps that one evaluation can take, once its calls are checked. Throws ExpressionFault if it has no bound. */
export function costOf(node: CelNode): number {
  const sum = (nodes: readonly CelNode[]): number => nodes.reduce((total, child) => total + costOf(child), 1);
  if (node.op !== 'rcall' || !isLoop(node.args[0])) return sum(childrenOf(node));
  const [name, list, body] = node.args;
  if (list.op !== 'list' || !list.args.every(isConstant))
    throw new ExpressionFault(`${quote(name)} runs only over a list of plain values, such as [1, 2, 3]`, list.range);
  return list.args.length * sum(body) + 1;
}
