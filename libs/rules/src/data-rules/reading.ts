import { quoteAll } from '../problem';
import type { Objection } from '../rule-module';
import { asSentence } from '../words/names';
import { firingOf } from './fired';
import type { Bounds } from './language/vocabulary';
import type { Path, RulePart } from './parts';
import type { RuleExpression, RuleReader } from './rule-reader';
import type { RuleState } from './state';
import { MAX_STEPS } from './work';

/** One rule as it is being read. It collects what the checks need to know of each part. */
export class RuleReading<C, B extends Bounds> {
  readonly parts: RulePart[] = [];
  private readonly exampleTests: RuleExpression<C, B, boolean>[] = [];

  constructor(
    readonly reader: RuleReader<C, B>,
    readonly state: RuleState<C, B>,
    readonly summary: string,
  ) {}

  optional<Value>(
    source: string | undefined,
    path: Path,
    has: readonly string[],
    type: string,
  ): RuleExpression<C, B, Value> | null {
    return source === undefined ? null : this.reader.read(source, path, has, type);
  }

  /** Why a move is refused, by default the summary. It gets a full stop, since the legal moves are listed after it. */
  refusal(message = this.summary): string {
    return asSentence(message);
  }

  /** Declares a part, and gives the function to call whenever it comes into play. */
  part(path: Path, idle: string): () => void {
    this.parts.push({ path, idle });
    return firingOf(this.state.self.key, path);
  }

  /** A test that counts as having come into play whenever it is true. */
  firingTest(test: RuleExpression<C, B, boolean>, path: Path, idle: string): (context: C) => boolean {
    const fired = this.part(path, idle);
    return (context) => {
      const holds = test.evaluate(context);
      if (holds) fired();
      return holds;
    };
  }

  /**
   * Whether an effect has the keys of exactly one kind, of which only `for` may be left out. `choice` lists the kinds,
   * to finish "An effect has ...".
   */
  isOneEffect(written: object, path: Path, kinds: readonly (readonly string[])[], choice: string): boolean {
    const has = (key: string): boolean => (written as Record<string, unknown>)[key] !== undefined;
    const [keys, ...others] = kinds.filter((each) => each.some(has));
    const missing = keys?.filter((key) => key !== 'for' && !has(key)) ?? [];
    if (!keys || others.length > 0) this.reader.fault(path, `An effect has ${choice}. Give each its own item.`);
    else if (missing.length > 0) this.reader.fault(path, `This effect also needs ${quoteAll(missing)}.`);
    else return true;
    return false;
  }

  /** Reads what a preference ranks by, which is its `when` or its `most`. */
  ranking(
    when: string | undefined,
    most: string | undefined,
    path: Path,
    has: readonly string[],
  ): RuleExpression<C, B, boolean | number> | null {
    if ((when === undefined) === (most === undefined))
      this.reader.fault(path, 'A preference has either `when` or `most`.');
    return this.optional(when, [...path, 'when'], has, 'bool') ?? this.optional(most, [...path, 'most'], has, 'double');
  }

  /** Reads when an ending holds, and whom it concerns. `seatType` is the game's type for a seat. */
  ending(
    written: { readonly when: string; readonly who?: string | undefined; readonly result: string },
    path: Path,
    has: readonly string[],
    seatType: string,
  ): { when: RuleExpression<C, B, boolean>; who: RuleExpression<C, B, string> | null } {
    const when = this.reader.read<boolean>(written.when, [...path, 'when'], has, 'bool');
    const who = this.optional<string>(written.who, [...path, 'who'], has, seatType);
    if (who && written.result !== 'win' && written.result !== 'lose')
      this.reader.fault(who.path, 'Only a `win` or a `lose` takes `who`.');
    return { when, who };
  }

  /** Reads the `holds` of the example at this path. */
  exampleTest(source: string | undefined, path: Path, has: readonly string[]): RuleExpression<C, B, boolean> | null {
    const test = this.optional<boolean>(source, [...path, 'then', 'holds'], has, 'bool');
    if (test) this.exampleTests.push(test);
    return test;
  }

  /** A check cannot stop within an expression, so each of those may cost as much as a move. */
  costlyExamples(bounds: B): Objection<object>[] {
    const message = `It could take more than the ${MAX_STEPS.toLocaleString('en')} steps that are allowed. Loop over shorter lists.`;
    return this.exampleTests
      .filter((test) => test.cost(bounds).steps > MAX_STEPS)
      .map(({ path }) => ({ code: 'too-costly', message, path }));
  }

  /** Faults an example that could not fail. */
  checkExpects(path: Path, moves: readonly string[], refused: boolean | string, then: object): void {
    if (refused !== false && moves.length === 0)
      this.reader.fault([...path, 'refused'], 'There is no move to be refused. Add `moves`.');
    if (refused === false && Object.keys(then).length === 0)
      this.reader.fault(path, 'This example expects nothing. Add `then` or `refused`.');
  }
}
