import type * as Cel from '@marcbachmann/cel-js' with { 'resolution-mode': 'import' };

export type Node = Cel.ASTNode;
export type Environment = Cel.Environment;
export type Span = Cel.SourceRange;

/** What is wrong with an expression, and where. The library's own errors have these fields too. */
export class ExpressionFault extends Error {
  constructor(
    readonly summary: string,
    readonly range: Span,
    readonly code = 'not-allowed',
  ) {
    super(summary);
  }
}

export const isFault = (error: unknown): error is ExpressionFault =>
  typeof error === 'object' && error !== null && 'summary' in error;

export const DEEPEST = 32;

export function environmentOf(types: Readonly<Record<string, string>>): Environment {
  // The package is an ES module, which Jest cannot load unaided. Loading it late spares plugins' tests that do not use it.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { Environment } = require('@marcbachmann/cel-js') as typeof Cel;
  const environment = new Environment({ limits: { maxDepth: DEEPEST } });
  for (const [name, type] of Object.entries(types)) environment.registerVariable(name, type);
  for (const type of ['int', 'double']) {
    environment.registerFunction(`abs(${type}): ${type}`, (a: bigint | number) => (a < 0 ? -a : a));
    environment.registerFunction(`min(${type}, ${type}): ${type}`, (a: number, b: number) => (a < b ? a : b));
    environment.registerFunction(`max(${type}, ${type}): ${type}`, (a: number, b: number) => (a > b ? a : b));
  }
  return environment;
}
