import { instantiate } from './composition/module-instance';
import type { Rules } from './composition/rules';
import type { Clause, Contract } from './contract';
import { getOwn, sameJson } from './json';
import { createGameContract } from './operations/create-game';
import { operations } from './operations/decide';
import { ruleFreeOperations } from './operations/decide-without-rules';
import { forkContract } from './operations/fork';
import { rematchContract } from './operations/rematch';
import { endContract, startContract } from './operations/start-and-end';
import { inputSchemaOf } from './parse-input';
import type { ModuleClause, RuleModule } from './rule-module';

export interface ClauseDescription {
  readonly id: string;
  readonly description: string;
  /** The key of the module that added it; null for the kernel's and the game type's own. */
  readonly module: string | null;
}

export interface OperationDescription {
  readonly name: string;
  readonly summary: string;
  readonly preconditions: readonly ClauseDescription[];
  readonly postconditions: readonly ClauseDescription[];
}

type AnyContract = Contract<never, never>;
const { Join, SeatBot, Play, Pass, Resign, OfferDraw, DeclineDraw, Leave, Claim, Timeout, Conclude } = operations;
const lifecycle: Readonly<Record<string, AnyContract>> = {
  CreateGame: createGameContract,
  Fork: forkContract,
  Rematch: rematchContract,
  Join,
  SeatBot,
  Start: startContract,
  Play,
  Pass,
  Resign,
  OfferDraw,
  DeclineDraw,
  Leave,
  Claim,
  Timeout,
  Conclude,
  ...ruleFreeOperations,
  End: endContract,
};

/** A clause that replaces several is checked in the place of each, and listed at the first. */
const withoutRepeats = (clauses: readonly ClauseDescription[]): ClauseDescription[] =>
  clauses.filter((clause, index) => clauses.findIndex((other) => sameJson(other, clause)) === index);

/** Every operation's contract, with its clauses in the order in which they are checked. */
export function describeContracts({ contracts }: Pick<Rules, 'contracts'>): OperationDescription[] {
  const describe = (clauses: readonly Clause<never>[]): ClauseDescription[] =>
    withoutRepeats(clauses.map(({ id, description, module }) => ({ id, description, module: module ?? null })));
  return Object.keys({ ...lifecycle, ...contracts }).map((name) => {
    const layers = [getOwn(lifecycle, name), getOwn<AnyContract>(contracts, name)].filter(
      (layer) => layer !== undefined,
    );
    return {
      name,
      summary: layers[0]?.summary ?? '',
      preconditions: layers.flatMap(({ preconditions }) => describe(preconditions)),
      postconditions: layers.flatMap(({ postconditions }) => describe(postconditions)),
    };
  });
}

export interface AmendedClause {
  readonly id: string;
  readonly description: string;
  /** The id of the clause that it replaces. */
  readonly replaces: string | null;
}

export interface AmendmentDescription {
  readonly name: string;
  readonly preconditions: readonly AmendedClause[];
  readonly postconditions: readonly AmendedClause[];
  readonly waives: readonly string[];
}

export interface ModuleDescription {
  readonly id: string;
  readonly version: number;
  readonly gameType: string;
  readonly summary: string;
  /** JSON Schema. */
  readonly parameters: object;
  readonly example: unknown;
  readonly repeatable: boolean;
  readonly closes: readonly string[];
  readonly slots: readonly string[];
  readonly contract: readonly AmendmentDescription[];
}

type Clauses = Readonly<Record<string, ModuleClause<unknown, unknown>>>;

export function describeModule(module: RuleModule): ModuleDescription {
  const { id, version, gameType, summary, example = {}, repeatable = false, closes = [] } = module;
  const describe = (added: readonly Clauses[string][] = [], instead: Clauses = {}): AmendedClause[] =>
    [...Object.entries(instead), ...added.map((clause) => [null, clause] as const)].map(([replaces, clause]) => ({
      id: clause.id,
      description: clause.description,
      replaces,
    }));
  const instance = instantiate(id, module, module.parameters.parse(example));
  const contract = Object.entries(instance.contract).map(([name, amendment]) => ({
    name,
    preconditions: describe(amendment.requires, amendment.requiresInstead),
    postconditions: describe(amendment.ensures, amendment.ensuresInstead),
    waives: amendment.waives ?? [],
  }));
  const slots = Object.keys(instance.strategy);
  return {
    id,
    version,
    gameType,
    summary,
    parameters: inputSchemaOf(module.parameters),
    example,
    repeatable,
    closes,
    slots,
    contract,
  };
}
