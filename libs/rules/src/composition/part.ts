import { ContractViolation } from '../contract';
import { isPlainObject, settledOnce } from '../json';
import { selfOf, type Activation, type RuleModule, type Self } from '../rule-module';

/** One module in one set of rules. */
export interface Part {
  readonly key: string;
  readonly module: RuleModule;
  readonly parameters: unknown;
  readonly self: Self;
  /** What it puts into each slot. */
  readonly strategy: Readonly<Record<string, unknown>>;
  readonly activation: Activation | undefined;
}

export const idOf = (key: string): string => key.split(':', 1)[0] ?? key;

export function partOf(key: string, module: RuleModule, parsed: unknown): Part {
  const parameters = blaming(key, settledOnce)(parsed);
  const self = selfOf(key);
  const filled = Object.entries(blaming(key, () => module.strategy(parameters, self))());
  const strategy = Object.fromEntries(
    filled.filter(([, value]) => value !== undefined).map(([slot, value]) => [slot, withBlame(key, value)]),
  );
  const activation = blaming(key, () => module.activates?.(parameters))();
  return { key, module, parameters, self, strategy, activation };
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

/** Reaches the hooks inside an object too. A value with no function in it stays the very same value. */
function withBlame(key: string, value: unknown): unknown {
  if (typeof value === 'function') return blaming(key, value as (...args: unknown[]) => unknown);
  if (!Array.isArray(value) && !isPlainObject(value)) return value;
  const fields = Object.entries<unknown>(value as Record<string, unknown>);
  const wrapped = fields.map(([name, field]) => [name, withBlame(key, field)] as const);
  if (wrapped.every(([, field], index) => Object.is(field, fields[index]?.[1]))) return value;
  return Array.isArray(value) ? wrapped.map(([, field]) => field) : Object.fromEntries(wrapped);
}
