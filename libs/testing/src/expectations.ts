import assert from 'node:assert/strict';
import { canonicalJson, type GameView, type Result } from '@outflank/rules';
import type { Ending, Expectation } from './scenario';

function tell(ending: Ending): string {
  switch (ending.kind) {
    case 'accepted':
      return `it was accepted, with ${ending.events.map(({ type }) => type).join(', ')}`;
    case 'refused':
      return `it was refused as ${ending.refusal.code}: ${ending.refusal.detail}`;
    case 'violated':
      return ending.violation.detail;
    case 'invalid':
      return `the rules are invalid: ${ending.problems.map(({ message }) => message).join(' ')}`;
  }
}

function narrow<Kind extends Ending['kind']>(ending: Ending, kind: Kind): Ending & { kind: Kind } {
  assert.ok(ending.kind === kind, `Expected ${kind}, but ${tell(ending)}`);
  return ending as Ending & { kind: Kind };
}

/** Compares the fields that `expected` has, as JSON: what is stored and served is JSON too. */
function assertFields(actual: object | null | undefined, expected: object): void {
  assert.ok(actual, `Expected ${canonicalJson(expected)}, but there is none.`);
  const wanted = Object.entries(actual).filter(([key]) => key in expected);
  assert.deepEqual(JSON.parse(canonicalJson(Object.fromEntries(wanted))), JSON.parse(canonicalJson(expected)));
}

export const accepted = (): Expectation => (ending) => void narrow(ending, 'accepted');

export const state =
  (expected: Partial<GameView>): Expectation =>
  (ending) => {
    assertFields(narrow(ending, 'accepted').state, expected);
  };

export const position =
  (expected: object): Expectation =>
  (ending) => {
    assertFields(narrow(ending, 'accepted').state.position, expected);
  };

export const ended =
  (expected: Partial<Result>): Expectation =>
  (ending) => {
    assertFields(narrow(ending, 'accepted').state.result, expected);
  };

/** Exactly these events, each given as its type or as its type and some of its data. */
export const emitted =
  (...expected: readonly (string | readonly [type: string, data: object])[]): Expectation =>
  (ending) => {
    const { events } = narrow(ending, 'accepted');
    const pairs = expected.map((event) => (typeof event === 'string' ? ([event, {}] as const) : event));
    assert.equal(events.map(({ type }) => type).join(), pairs.map(([type]) => type).join());
    for (const [index, [, data]] of pairs.entries()) assertFields(events[index]?.data, data);
  };

export const refused =
  (code: string, detail = /./): Expectation =>
  (ending) => {
    const { refusal } = narrow(ending, 'refused');
    assert.equal(refusal.code, code);
    assert.match(refusal.detail, detail);
  };

/** The postcondition with this id is among those that were broken. */
export const violated =
  (clause: string, operation?: string): Expectation =>
  (ending) => {
    const { breaches, detail } = narrow(ending, 'violated').violation;
    const found = breaches.some(
      (breach) => breach.clause === clause && breach.operation === (operation ?? breach.operation),
    );
    assert.ok(found, `Expected \`${clause}\` to be broken. ${detail}`);
  };

/** The rules cannot be published, and one of the problems says this. */
export const invalid =
  (message: RegExp, path?: string): Expectation =>
  (ending) => {
    const { problems } = narrow(ending, 'invalid');
    const found = problems.some((problem) => message.test(problem.message) && problem.path === (path ?? problem.path));
    assert.ok(
      found,
      `Expected a problem like ${String(message)} at ${path ?? 'any path'}, but got ${JSON.stringify(problems)}`,
    );
  };
