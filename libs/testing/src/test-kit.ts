import assert from 'node:assert/strict';
import { Catalogue, conform, describeModule, resolveVariant, sameJson } from '@outflank/rules';
import {
  builtInVariants,
  CHECKED_GAMES,
  Match,
  perft,
  quote,
  slotFindings,
  suggest,
  symmetryProblems,
} from '@outflank/rules';
import type { ConformanceOptions, GameType, RuleModule, Variant, WrittenRules } from '@outflank/rules';
import { describeFault, type Fault } from './faults';
import { assertClausesProved, type Proof } from './proofs';
import { RuleScenario } from './scenario';

/** What `testKit` gives. */
export interface TestKit {
  /** A started game under these rules. */
  readonly given: (rules?: WrittenRules) => RuleScenario;
  /** Runs the conformance suite, and tests the rules' geometry and any claim to keep symmetry. */
  readonly assertConforms: (rules: WrittenRules, options?: ConformanceOptions) => void;
  /** Every clause of the module holds and can fail, and its example passes the conformance suite. */
  readonly assertModule: (module: RuleModule, proofs: Readonly<Record<string, Proof>>) => void;
  /** Each of these clauses of the game holds and can fail, and its built-in variants pass the conformance suite. */
  readonly assertGame: (proofs?: Readonly<Record<string, Proof>>, options?: ConformanceOptions) => void;
  /** The number of move sequences from the start, of each length from 1 to `depth`. A pass is a move. */
  readonly countMoves: (depth: number, rules?: WrittenRules) => number[];
  /** As `countMoves`, but all the moves of a turn count as one, as a multiple jump does in published counts. */
  readonly countTurns: (depth: number, rules?: WrittenRules) => number[];
  /** The module with this id: one of the game's own, or of those that were given. */
  readonly moduleOf: (id: string) => RuleModule;
}

/** Tools for testing a game type's rules, with these further modules loaded. They work under any test runner. */
export function testKit(gameType: GameType, plugins: readonly RuleModule[] = []): TestKit {
  const catalogue = new Catalogue([gameType], plugins);
  const variantOf = (rules: WrittenRules): Variant => {
    const resolved = resolveVariant(catalogue, { gameType: gameType.id, rules }, new Map());
    assert.ok(resolved.ok, resolved.ok ? '' : resolved.problems.map(({ message }) => message).join('\n'));
    return resolved.value;
  };
  const assertConforms: TestKit['assertConforms'] = (rules, options = { games: 3 }) => {
    const variant = variantOf(rules);
    const assertNone = (fault: Fault | null | undefined): void => {
      if (fault) assert.fail(describeFault(fault, rules));
    };
    assertNone(slotFindings(catalogue, variant).problems[0]);
    const { matches, failure } = conform(catalogue, variant, options);
    assertNone(failure);
    assertNone(symmetryProblems(catalogue, variant, matches)[0]);
  };
  return {
    given: (rules = {}) => RuleScenario.of(gameType, plugins, rules),
    assertConforms,
    assertGame: (proofs = {}, options = CHECKED_GAMES) => {
      const proved = ({ id }: { id: string }): boolean => Object.hasOwn(proofs, id);
      const operations = Object.entries(gameType.contracts).map(([name, { preconditions, postconditions }]) => ({
        name,
        preconditions: preconditions.filter(proved),
        postconditions: postconditions.filter(proved),
      }));
      const known = Object.values(gameType.contracts)
        .flatMap((each) => [...each.preconditions, ...each.postconditions])
        .map(({ id }) => id);
      for (const id of Object.keys(proofs))
        assert.ok(known.includes(id), `The game has no clause ${quote(id)}${suggest(id, known)}`);
      assertClausesProved(operations, proofs);
      for (const { resolved } of builtInVariants(catalogue).values()) assertConforms(resolved.rules, options);
    },
    countMoves: (depth, rules = {}) => perft(Match.start(catalogue, variantOf(rules)), depth),
    countTurns: (depth, rules = {}) => perft(Match.start(catalogue, variantOf(rules)), depth, { turns: true }),
    moduleOf: (id) => {
      const module = catalogue.module(gameType.id, id);
      assert.ok(
        module,
        `There is no module ${quote(id)}${suggest(
          id,
          catalogue.modules(gameType.id).map((each) => each.id),
        )}`,
      );
      return module;
    },
    assertModule: (module, proofs) => {
      const { contract, example } = describeModule(module);
      const stored: unknown = JSON.parse(JSON.stringify(module.parameters.parse(example)));
      assert.ok(sameJson(module.parameters.parse(stored), stored), 'Parsed parameters must parse to themselves.');
      assertClausesProved(contract, proofs);
      // A game type's own modules are also played in its tests of their combinations.
      assertConforms({ [module.id]: example }, gameType.modules.includes(module) ? undefined : CHECKED_GAMES);
    },
  };
}
