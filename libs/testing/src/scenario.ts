import assert from 'node:assert/strict';
import { types } from 'node:util';
import { Catalogue, ContractViolation, createGame, decide, Refused, resolveVariant, viewGame } from '@outflank/rules';
import type { CreateGame, Decision, Game, GameEvent, GameType, GameView, Problem, Refusal } from '@outflank/rules';
import type { RuleModule, Rules, WrittenRules } from '@outflank/rules';
import { join, commandOf, type ScenarioCommand } from './commands';

/** The result of a scenario's last command. */
export type ScenarioResult =
  | {
      readonly kind: 'accepted';
      readonly events: readonly GameEvent[];
      readonly state: GameView;
      readonly rules: Rules;
    }
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  | { readonly kind: 'violated'; readonly violation: ContractViolation }
  | { readonly kind: 'invalid'; readonly problems: readonly Problem[] };

/** Throws unless a scenario came out as it expects. */
export type Expectation = (result: ScenarioResult) => void;
type Tamper = (events: GameEvent[]) => GameEvent[];

interface ScenarioSpec {
  readonly gameType: GameType;
  readonly plugins: readonly RuleModule[];
  readonly rules: WrittenRules;
  readonly options: readonly string[];
  readonly creation: Partial<CreateGame> | null;
  readonly commands: readonly ScenarioCommand[];
  readonly seed: number;
  readonly tamper?: Tamper;
  readonly broken?: { readonly id: string; readonly strategy: RuleModule['strategy'] };
}

const NO_EXPECTATION =
  'This scenario checks nothing: it was returned or awaited, or `then` was given no expectation. ' +
  'A scenario is not a promise. End it with an expectation, such as `.then(accepted())`.';

/**
 * Whether this is a promise's own `resolve` or `reject`, which `await` and test runners pass to `then`. They are native
 * and have no name. A bound function has a name, and a mock from `node:test` is a proxy.
 */
const isPromiseCallback = (callback: Expectation): boolean =>
  callback.name === '' && !types.isProxy(callback) && String(callback) === 'function () { [native code] }';

/** A game under some rules, and commands given to it. Nothing runs until `then`. */
export class RuleScenario {
  private constructor(private readonly spec: ScenarioSpec) {}

  static of(gameType: GameType, plugins: readonly RuleModule[], rules: WrittenRules): RuleScenario {
    return new RuleScenario({ gameType, plugins, rules, options: [], creation: null, commands: [], seed: 1 });
  }

  /** Stops at CreateGame, by the player `creator`, instead of filling the seats. */
  created(creation: Partial<CreateGame> = {}, options: readonly string[] = []): RuleScenario {
    return new RuleScenario({ ...this.spec, creation, options });
  }

  seeded(seed: number): RuleScenario {
    return new RuleScenario({ ...this.spec, seed });
  }

  /** Commands in order. All but the last must be accepted; expectations are about the last. */
  when(...commands: readonly (ScenarioCommand | string)[]): RuleScenario {
    return new RuleScenario({ ...this.spec, commands: [...this.spec.commands, ...commands.map(commandOf)] });
  }

  /** Swaps a module's strategy for a wrong one, and keeps its contract. By default it does nothing at all. */
  broken(id: string, strategy: RuleModule['strategy'] = () => ({})): RuleScenario {
    return new RuleScenario({ ...this.spec, broken: { id, strategy } });
  }

  /** Alters the last command's events before its postconditions see them. An object is merged into one event's data. */
  tampered(change: Tamper | Readonly<Record<string, unknown>>, type?: string): RuleScenario {
    if (typeof change === 'function') return new RuleScenario({ ...this.spec, tamper: change });
    const merge: Tamper = (events) => {
      const target = events.find((event) => event.type === (type ?? event.type));
      return events.map((event) => (event === target ? { ...event, data: { ...event.data, ...change } } : event));
    };
    return new RuleScenario({ ...this.spec, tamper: merge });
  }

  /** The same scenario without `broken` or `tampered`. */
  get unaltered(): RuleScenario {
    return new RuleScenario({ ...this.spec, broken: undefined, tamper: undefined });
  }

  /** Runs the scenario and checks each expectation. Throws if the caller treats the scenario as a promise. */
  then(...expectations: readonly [Expectation, ...Expectation[]]): void {
    if (expectations.length === 0 || expectations.some(isPromiseCallback)) assert.fail(NO_EXPECTATION);
    const result = this.run();
    for (const expectation of expectations) expectation(result);
  }

  run(): ScenarioResult {
    try {
      return run(this.spec);
    } catch (error) {
      if (error instanceof ContractViolation) return { kind: 'violated', violation: error };
      throw error;
    }
  }
}

function catalogueOf({ gameType, plugins, broken }: ScenarioSpec): Catalogue {
  const swap = (module: RuleModule): RuleModule =>
    module.id === broken?.id ? { ...module, strategy: broken.strategy } : module;
  return new Catalogue([{ ...gameType, modules: gameType.modules.map(swap) }], plugins.map(swap));
}

function run(spec: ScenarioSpec): ScenarioResult {
  const { gameType, rules: written, options, creation, seed, tamper } = spec;
  const catalogue = catalogueOf(spec);
  const variant = resolveVariant(
    catalogue,
    { name: 'given', gameType: gameType.id, rules: written, options: [...options] },
    new Map(),
  );
  if (!variant.ok) return { kind: 'invalid', problems: variant.problems };

  const command = { type: 'CreateGame', actor: 'creator', variant: variant.value, revision: 1, ...creation } as const;
  const created = createGame(command, catalogue, {
    seed,
    tamper: creation && spec.commands.length === 0 ? tamper : undefined,
  });
  if (!created.ok) return { kind: 'refused', refusal: created.refusal };
  const { rules } = created;
  const commands = [...(creation ? [] : rules.seats.map((seat) => join(seat, seat))), ...spec.commands];
  let decision: Decision = created;
  let now = 0;
  for (const [index, commandFor] of commands.entries()) {
    if (!decision.ok)
      throw new Refused({
        ...decision.refusal,
        detail: `A step before the last was refused: ${decision.refusal.detail}`,
      });
    const game: Game = decision.game;
    const onTurn = game.players[game.turn ?? game.seats[0] ?? '']?.playerId ?? 'creator';
    const { afterMs = 0, ...given } = commandFor(onTurn);
    now += afterMs;
    decision = decide(game, given, rules, {
      now,
      seed: seed + index,
      tamper: index === commands.length - 1 ? tamper : undefined,
    });
  }
  if (!decision.ok) return { kind: 'refused', refusal: decision.refusal };
  return { kind: 'accepted', events: decision.events, state: viewGame(decision.game, gameType, rules), rules };
}
