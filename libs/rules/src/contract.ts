import { Refused, type Refusal } from './refusal';

/** A precondition or postcondition of an operation. A precondition's id is its refusal code. */
export interface Clause<Context> {
  readonly id: string;
  readonly description: string;
  /** The key of the module that added the clause. */
  readonly module?: string;
  /** For a game type's clause about slots: it is part of the contract only where a module fills one of them. */
  readonly onlyWith?: readonly string[];
  holds(context: Context): boolean;
  /** The message of a refusal or a breach, where the description is not enough. */
  explain?(context: Context): string;
  fields?(context: Context): Record<string, unknown>;
  /** For a conditional replacement: when it applies. */
  applies?(context: Context): boolean;
}

export interface Contract<Before, After> {
  readonly summary?: string;
  /** For an operation that exists only where a module fills one of these slots. */
  readonly onlyWith?: readonly string[];
  readonly preconditions: readonly Clause<Before>[];
  readonly postconditions: readonly Clause<After>[];
}

const broken = <C>(clause: Clause<C>, context: C): boolean =>
  (clause.applies === undefined || clause.applies(context)) && !clause.holds(context);

export function firstRefusal<C>(clauses: readonly Clause<C>[], context: C): Refusal | null {
  for (const clause of clauses) {
    if (!broken(clause, context)) continue;
    const refusal = { code: clause.id, detail: clause.explain?.(context) ?? clause.description };
    const fields = clause.module === undefined ? clause.fields?.(context) : { module: clause.module };
    return fields ? { ...refusal, fields } : refusal;
  }
  return null;
}

export interface Breach {
  readonly operation: string;
  readonly clause: string;
  readonly description: string;
  readonly module: string | null;
}

export function breaches<C>(operation: string, clauses: readonly Clause<C>[], context: C): Breach[] {
  return clauses
    .filter((clause) => broken(clause, context))
    .map((clause) => ({
      operation,
      clause: clause.id,
      description: clause.explain?.(context) ?? clause.description,
      module: clause.module ?? null,
    }));
}

/** The rules broke a postcondition, or threw. The fault is theirs and not the caller's, and nothing was stored. */
export class ContractViolation extends Refused {
  private constructor(
    detail: string,
    readonly breaches: readonly Breach[],
    readonly module: string | null,
  ) {
    const fields = { module, clauses: breaches.map(({ clause }) => clause) };
    super({ code: 'contract-violated', detail, fields });
  }

  static of(found: readonly Breach[]): ContractViolation {
    const sentences = found.map(({ operation, clause, description, module }) => {
      const whose = module === null ? '' : ` of module \`${module}\``;
      return `${operation} broke the postcondition \`${clause}\`${whose}: ${description}`;
    });
    return new ContractViolation(sentences.join(' '), found, found.find(({ module }) => module)?.module ?? null);
  }

  static thrown(error: unknown, module: string | null): ContractViolation {
    if (error instanceof ContractViolation) return error;
    const who = module === null ? 'The rules' : `Module \`${module}\``;
    const violation = new ContractViolation(`${who} threw: ${messageOf(error)}`, [], module);
    violation.cause = error;
    return violation;
  }
}

/** Checks the shape, since an error from another thread is not always an instance of this thread's Error. */
export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}

/** For reading a history, which a module that throws must never fail. */
export function unlessModuleFails<T>(ask: () => T): T | null {
  try {
    return ask();
  } catch (error) {
    if (error instanceof ContractViolation) return null;
    throw error;
  }
}
