import { ContractViolation } from '../contract';
import { isPlainObject, cachedFrozenJson } from '../json';
import { selfOf, type Activation, type Amendments, type RuleModule, type Self } from '../rule-module';

/** One module in one set of rules. */
export interface ModuleInstance {
  readonly key: string;
  readonly module: RuleModule;
  readonly parameters: unknown;
  readonly self: Self;
  /** What it puts into each slot. */
  readonly strategy: Readonly<Record<string, unknown>>;
  readonly contract: Amendments;
  readonly activation: Activation | undefined;
}

export const moduleIdOf = (key: string): string => key.split(':', 1)[0] ?? key;

export const hasLabel = (key: string): boolean => key.includes(':');

export function instantiate(key: string, module: RuleModule, parsed: unknown): ModuleInstance {
  const parameters = attributeErrors(key, cachedFrozenJson)(parsed);
  const self = selfOf(key);
  const filled = Object.entries(attributeErrors(key, () => module.strategy(parameters, self))());
  const strategy = Object.fromEntries(
    filled.filter(([, value]) => value !== undefined).map(([slot, value]) => [slot, withAttributedErrors(key, value)]),
  );
  const activation = attributeErrors(key, () => module.activates?.(parameters))();
  const contract = attributeErrors(key, () =>
    typeof module.contract === 'function' ? module.contract(parameters, self) : module.contract,
  )();
  return { key, module, parameters, self, strategy, contract, activation };
}

/** Wraps a module's function, so that anything it throws becomes a ContractViolation that names the module. */
export function attributeErrors<Args extends unknown[], T>(
  key: string,
  run: (...args: Args) => T,
): (...args: Args) => T {
  return (...args) => {
    try {
      return run(...args);
    } catch (error) {
      throw ContractViolation.thrown(error, key);
    }
  };
}

/** Wraps every function in a value, at any depth. A value with no function keeps its identity. */
function withAttributedErrors(key: string, value: unknown): unknown {
  if (typeof value === 'function') return attributeErrors(key, value as (...args: unknown[]) => unknown);
  if (!Array.isArray(value) && !isPlainObject(value)) return value;
  const fields = Object.entries<unknown>(value as Record<string, unknown>);
  const wrapped = fields.map(([name, field]) => [name, withAttributedErrors(key, field)] as const);
  if (wrapped.every(([, field], index) => Object.is(field, fields[index]?.[1]))) return value;
  return Array.isArray(value) ? wrapped.map(([, field]) => field) : Object.fromEntries(wrapped);
}
