import assert from 'node:assert/strict';
import { Catalogue, conform, describeModule, resolveVariant, sameJson } from '@outflank/rules';
import { CHECKED_GAMES, slotFindings, symmetryProblems } from '@outflank/rules';
import type { ConformanceOptions, GameType, RuleModule, WrittenRules } from '@outflank/rules';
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
}

/** Tools for testing a game type's rules, with these further modules loaded. They work under any test runner. */
export function testKit(gameType: GameType, plugins: readonly RuleModule[] = []): TestKit {
  const catalogue = new Catalogue([gameType], plugins);
  const assertConforms: TestKit['assertConforms'] = (rules, options = { games: 3 }) => {
    const resolved = resolveVariant(catalogue, { gameType: gameType.id, rules }, new Map());
    assert.ok(resolved.ok, resolved.ok ? '' : resolved.problems.map(({ message }) => message).join('\n'));
    const assertNone = (fault: object | null | undefined): void => {
      assert.ok(!fault, `${JSON.stringify(rules)} does not conform: ${JSON.stringify(fault)}`);
    };
    assertNone(slotFindings(catalogue, resolved.value).problems[0]);
    const { matches, failure } = conform(catalogue, resolved.value, options);
    assertNone(failure);
    assertNone(symmetryProblems(catalogue, resolved.value, matches)[0]);
  };
  return {
    given: (rules = {}) => RuleScenario.of(gameType, plugins, rules),
    assertConforms,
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
