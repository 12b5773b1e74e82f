import assert from 'node:assert/strict';
import { describeContracts } from '@outflank/rules';
import { accepted, refused, violated } from './expectations';
import { RuleScenario, type Expectation } from './scenario';

/**
 * For a precondition: a scenario that it lets through, and one that it refuses.
 * For a postcondition: a broken or tampered scenario, which fails it and is otherwise accepted.
 */
export type Proof = RuleScenario | { readonly holds: RuleScenario; readonly fails: RuleScenario };

export interface OperationClauses {
  readonly name: string;
  readonly preconditions: readonly { readonly id: string }[];
  readonly postconditions: readonly { readonly id: string }[];
}

const inForce =
  (id: string): Expectation =>
  (result) => {
    const operations = result.kind === 'accepted' ? describeContracts(result.rules) : [];
    const clauses = operations.flatMap(({ preconditions, postconditions }) => [...preconditions, ...postconditions]);
    assert.ok(
      clauses.some((clause) => clause.id === id),
      'The scenario is under rules that do not have the clause.',
    );
  };

/** Shows that each clause of these operations holds and can fail. Proofs are keyed by clause id; none may be missing. */
export function assertClausesProved(
  operations: readonly OperationClauses[],
  proofs: Readonly<Record<string, Proof>>,
): void {
  const clauses = operations.flatMap(({ name, preconditions, postconditions }) => [
    ...preconditions.map(({ id }) => ({ id, name, failure: refused(id) })),
    ...postconditions.map(({ id }) => ({ id, name, failure: violated(id, name) })),
  ]);
  const ids = [...new Set(clauses.map(({ id }) => id))];
  assert.equal(
    Object.keys(proofs).sort().join(', '),
    ids.sort().join(', '),
    `The clauses that need a proof are: ${ids.join(', ')}`,
  );
  for (const [id, proof] of Object.entries(proofs)) {
    const { holds, fails } = proof instanceof RuleScenario ? { holds: proof.unaltered, fails: proof } : proof;
    // A module may put one clause into several operations. It is one predicate, so one failure proves it.
    const places = clauses.filter((clause) => clause.id === id);
    try {
      holds.then(accepted(), inForce(id));
      fails.then((result) => {
        const broken = result.kind === 'violated' ? result.violation.breaches : [];
        const place = places.find(({ name }) =>
          broken.some(({ operation, clause }) => operation === name && clause === id),
        );
        (place ?? places[0])?.failure(result);
      });
    } catch (error) {
      throw new Error(`The proof of \`${id}\` fails. ${(error as Error).message}`, { cause: error });
    }
  }
}
