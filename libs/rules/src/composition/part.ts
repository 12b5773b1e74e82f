import { ContractViolation } from '../contract';
import { selfOf, type RuleModule, type Self } from '../rule-module';

/** One module in one set of rules. */
export interface Part {
  readonly key: string;
  readonly module: RuleModule;
  readonly parameters: unknown;
  readonly self: Self;
  /** What it puts into each slot. */
  readonly strategy: Readonly<Record<string, unknown>>;
}

export const idOf = (key: string): string => key.split(':', 1)[0] ?? key;

export function partOf(key: string, module: RuleModule, parameters: unknown): Part {
  const self = selfOf(key);
  const filled = Object.entries(blaming(key, () => module.strategy(parameters, self))());
  const strategy = Object.fromEntries(
    filled.filter(([, value]) => value !== undefined).map(([slot, value]) => [slot, withBlame(key, value)]),
  );
  return { key, module, parameters, self, strategy };
}

/** Makes whatever a module's function throws name that module. */
export function blaming<Args extends unknown[], T>(key: string, run: (...args: Args) => T): (...args: Args) => T {
  return (...args) => {
    try {
      return run(...args);
    } catch (error) {
      throw ContractViolation.thrown(error, key);
    }
  };
}

const withBlame = (key: string, value: unknown): unknown =>
  typeof value === 'function' ? blaming(key, value as (...args: unknown[]) => unknown) : value;
