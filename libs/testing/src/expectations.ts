import assert from 'node:assert/strict';
import { canonicalJson, type GameView, type Result } from '@outflank/rules';
import type { ScenarioResult, Expectation } from './scenario';

function describeResult(result: ScenarioResult): string {
  switch (result.kind) {
    case 'accepted':
      return `it was accepted, with ${result.events.map(({ type }) => type).join(', ')}`;
    case 'refused':
      return `it was refused as ${result.refusal.code}: ${result.refusal.detail}`;
    case 'violated':
      return result.violation.detail;
    case 'invalid':
      return `the rules are invalid: ${result.problems.map(({ message }) => message).join(' ')}`;
  }
}

function narrow<Kind extends ScenarioResult['kind']>(
  result: ScenarioResult,
  kind: Kind,
): ScenarioResult & { kind: Kind } {
  assert.ok(result.kind === kind, `Expected ${kind}, but ${describeResult(result)}`);
  return result as ScenarioResult & { kind: Kind };
}

/** Compares the fields that `expected` has, as JSON: what is stored and served is JSON too. */
function assertFields(actual: object | null | undefined, expected: object): void {
  assert.ok(actual, `Expected ${canonicalJson(expected)}, but there is none.`);
  const wanted = Object.entries(actual).filter(([key]) => key in expected);
  assert.deepEqual(JSON.parse(canonicalJson(Object.fromEntries(wanted))), JSON.parse(canonicalJson(expected)));
}

/** The last command was accepted. */
export const accepted = (): Expectation => (result) => void narrow(result, 'accepted');

/** The game's state, as the API gives it, has these fields. */
export const state =
  (expected: Partial<GameView>): Expectation =>
  (result) => {
    assertFields(narrow(result, 'accepted').state, expected);
  };

/** The position, as the API gives it, has these fields. */
export const position =
  (expected: object): Expectation =>
  (result) => {
    assertFields(narrow(result, 'accepted').state.position, expected);
  };

/** In a game made with `boardGame`, these cells hold these pieces. Null is an empty cell. */
export const pieces =
  (expected: Readonly<Record<string, string | null>>): Expectation =>
  (result) => {
    const { state: view, rules } = narrow(result, 'accepted');
    const position = view.position as { pieces?: Record<string, string> } | null;
    assert.ok(position?.pieces, `A position of ${rules.gameType.title} lists no pieces. Use \`position\`.`);
    const held = Object.keys(expected).map((cell) => [cell, position.pieces?.[cell] ?? null]);
    assertFields(Object.fromEntries(held) as object, expected);
  };

/** The game has ended, and its result has these fields. */
export const ended =
  (expected: Partial<Result>): Expectation =>
  (result) => {
    assertFields(narrow(result, 'accepted').state.result, expected);
  };

/** Exactly these events, each given as its type or as its type and some of its data. */
export const emitted =
  (...expected: readonly (string | readonly [type: string, data: object])[]): Expectation =>
  (result) => {
    const { events } = narrow(result, 'accepted');
    const pairs = expected.map((event) => (typeof event === 'string' ? ([event, {}] as const) : event));
    assert.equal(events.map(({ type }) => type).join(), pairs.map(([type]) => type).join());
    for (const [index, [, data]] of pairs.entries()) assertFields(events[index]?.data, data);
  };

/** The last command was refused with this code, and with a message that matches. */
export const refused =
  (code: string, detail = /./): Expectation =>
  (result) => {
    const { refusal } = narrow(result, 'refused');
    assert.equal(refusal.code, code);
    assert.match(refusal.detail, detail);
  };

/** The postcondition with this id is among those that were broken. */
export const violated =
  (clause: string, operation?: string): Expectation =>
  (result) => {
    const { breaches, detail } = narrow(result, 'violated').violation;
    const found = breaches.some(
      (breach) => breach.clause === clause && breach.operation === (operation ?? breach.operation),
    );
    assert.ok(found, `Expected \`${clause}\` to be broken. ${detail}`);
  };

/** The rules are invalid, and one of the problems matches this message. */
export const invalid =
  (message: RegExp, path?: string): Expectation =>
  (result) => {
    const { problems } = narrow(result, 'invalid');
    const found = problems.some((problem) => message.test(problem.message) && problem.path === (path ?? problem.path));
    assert.ok(
      found,
      `Expected a problem like ${String(message)} at ${path ?? 'any path'}, but got ${JSON.stringify(problems)}`,
    );
  };
