import type { Seat } from '../events';
import type { Memory } from '../memory';
import type { Situation, StateAfter } from '../situation';

/** Keys and indexes, from the rule's parameters. */
export type Path = readonly (string | number)[];

/** A part of a rule that may or may not come into play, such as a ban or a trigger. */
export interface RulePart {
  readonly path: Path;
  /** To finish "In 40 random games, ...", such as "this ban ruled out no move". */
  readonly idle: string;
}

/** How an example went otherwise than it says, and where within it. */
export interface Mismatch {
  readonly path: Path;
  readonly message: string;
}

export interface ExampleStart {
  readonly position: unknown;
  readonly memory: Memory;
  readonly turn: Seat;
}

/** What an example can expect in every game. */
export interface Expectations {
  readonly turn?: Seat | undefined;
  readonly legalMoves?: readonly string[] | undefined;
  readonly canPass?: boolean | undefined;
  readonly winner?: string | undefined;
}

/** A test that travels with a rule. */
export interface RuleExample {
  readonly path: Path;
  readonly name?: string | undefined;
  readonly seed: number;
  readonly moves: readonly string[];
  /** Whether the last move is to be refused, and if it is text, with that in the message. */
  readonly refused: boolean | string;
  readonly then: Expectations;
  /** The state to play from, in place of the game as it starts. */
  readonly from: ((started: Situation) => ExampleStart | Mismatch) | null;
  /** Tests what else it expects, after the last move that is accepted. `mover` made that, or else is on turn. */
  mismatches(after: StateAfter, mover: Seat): readonly Mismatch[];
}
