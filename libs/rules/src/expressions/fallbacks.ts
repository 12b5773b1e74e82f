import { getOwn } from '../json';
import type { CelNode, Environment } from './cel';
import { nodesOf } from './cost';

type Step = (...args: unknown[]) => unknown;

/**
 * What the library keeps on a checked node, and does not declare. It has no public way to replace a built-in operator,
 * so its version is pinned, and the tests beside this file cover each field.
 */
interface Internals {
  readonly checkedType?: { readonly type: string };
  /** A loop is run as its `alternate`. */
  readonly meta: { evaluate: Step; readonly alternate?: Internals };
  /** Applies an operator to its two values, or a function to the list of its values. */
  handle: Step;
}

const [MIN_INT, MAX_INT] = [-(2n ** 63n), 2n ** 63n - 1n];

const clamp = <N>(value: N & (bigint | number)): N | bigint =>
  value > MAX_INT ? MAX_INT : value < MIN_INT ? MIN_INT : value;

const INT_OPERATORS: Readonly<Record<string, (a: bigint, b: bigint) => bigint>> = {
  '+': (a, b) => clamp(a + b),
  '-': (a, b) => clamp(a - b),
  '*': (a, b) => clamp(a * b),
  // With 0 as the answer, a ratio such as `mine / theirs` would be lowest just when its seat had done best.
  '/': (a, b) => a / (b || 1n),
  '%': (a, b) => a % (b || 1n),
};

/** In CEL, by type. An element of `[]` has no type and so no zero: the part around it takes its own. */
const ZEROS: Readonly<Record<string, string>> = {
  int: '0',
  uint: '0u',
  double: '0.0',
  bool: 'false',
  string: '""',
  bytes: 'b""',
  list: '[]',
  map: '{}',
};

/** An infinity becomes the largest or smallest int, and what is no number becomes 0. */
export function finite(value: unknown): number {
  const number = typeof value === 'number' || typeof value === 'bigint' ? Number(value) : 0;
  return Number.isFinite(number) ? number : Number(clamp(number)) || 0;
}

/** Parses a source that has passed its check, so that each part gives a value where CEL gives an error. */
export function parseWithFallbacks(environment: Environment, source: string): (values: object) => unknown {
  const program = environment.parse(source);
  program.check();
  for (const node of nodesOf(program.ast) as (CelNode & Internals)[]) {
    replaceIntErrors(node);
    const zero = getOwn(ZEROS, node.checkedType?.type ?? '');
    if (zero) replaceErrors(node.meta.alternate ?? node, environment.evaluate(zero));
  }
  return program;
}

function replaceIntErrors(node: CelNode & Internals): void {
  const { handle } = node;
  const operate = getOwn(INT_OPERATORS, node.op);
  if (operate) {
    node.handle = (a, b, ...rest) =>
      typeof a === 'bigint' && typeof b === 'bigint' ? operate(a, b) : handle(a, b, ...rest);
  } else if (node.op === 'call' && node.args[0] === 'int') {
    node.handle = (args, ...rest) => {
      const [value] = args as unknown[];
      return value === Infinity ? MAX_INT : value === -Infinity ? MIN_INT : handle(args, ...rest);
    };
  }
}

function replaceErrors({ meta }: Internals, zero: unknown): void {
  const { evaluate } = meta;
  meta.evaluate = (...args) => {
    try {
      return evaluate(...args);
    } catch {
      return zero;
    }
  };
}
