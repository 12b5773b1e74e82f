import type * as Cel from '@marcbachmann/cel-js' with { 'resolution-mode': 'import' };

export type CelNode = Cel.ASTNode;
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

export const MAX_DEPTH = 32;

export function environmentOf(types: Readonly<Record<string, string>>): Environment {
  // The package is an ES module, which Jest cannot load by default. Loading it on first use lets a plugin's tests run
  // without it if they have no expression.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { Environment } = require('@marcbachmann/cel-js') as typeof Cel;
  const environment = new Environment({ limits: { maxDepth: MAX_DEPTH } });
  for (const [name, type] of Object.entries(types)) environment.registerVariable(name, type);
  for (const type of ['int', 'double']) {
    environment.registerFunction(`abs(${type}): ${type}`, (a: bigint | number) => (a < 0 ? -a : a));
    environment.registerFunction(`min(${type}, ${type}): ${type}`, (a: number, b: number) => (a < b ? a : b));
    environment.registerFunction(`max(${type}, ${type}): ${type}`, (a: number, b: number) => (a > b ? a : b));
  }
  return environment;
}
