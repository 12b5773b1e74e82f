import { Capability, type CapabilityOffer } from '../capability';
import type { Rules } from '../composition/rules';
import type { Bounds, Vocabulary } from '../data-rules/language/vocabulary';
import type { Path } from '../data-rules/parts';
import type { GameEvent, Seat } from '../events';
import type { Refusal } from '../refusal';
import type { GameShape, Situation, StateAfter } from '../situation';

/** One thing that a rule did. */
export interface Act {
  /** Its key. */
  readonly rule: string;
  /** To follow the rule's name, such as "made c3 a hole". */
  readonly text: string;
  /** The squares or spaces that it concerns. */
  readonly places: readonly string[];
}

/** A command, or with no `before` the start of the game. */
export interface Change<G extends GameShape> {
  readonly before: Situation<G> | null;
  readonly events: readonly GameEvent[];
  readonly after: StateAfter<G>;
}

/** Where an expression stands, and what it reads. */
export interface ExpressionSite {
  readonly key: string;
  /** The rule as it is written, which may have faults. */
  readonly written: Readonly<Record<string, unknown>>;
  readonly path: Path;
  /** The `needs` of the names that it uses. */
  readonly needs: ReadonlySet<string>;
}

/** A move that an expression can be asked about, legal or not. */
export interface MoveContext<C> {
  readonly move: string;
  readonly place: string | null;
  readonly context: C;
}

/** An expression of a module that has a language of its own. */
export interface ModuleExpression<C> {
  readonly type: string;
  readonly needs: readonly string[];
  evaluate(context: C): unknown;
}

/** What a game type adds so that an admin can see its rules at work. */
export interface TrialSupport<G extends GameShape, C, B extends Bounds> {
  /** What its modules did to the board and the turn. The kernel adds what they remembered, and the result. */
  acts(change: Change<G>): Act[];
  /** The rule behind a refusal that names none. `events` are those of the game so far. */
  ruleBehind?(
    refusal: Refusal,
    move: string,
    situation: Situation<G>,
    events: readonly GameEvent[],
  ): string | undefined;

  readonly vocabulary: Vocabulary<C, B>;
  /** In place of `vocabulary`, where what a name stands for depends on the board or the seats. */
  vocabularyUnder?(slots: G['slots']): Vocabulary<C, B>;
  /** The needs by which a value depends on a move. */
  readonly moveNeeds: readonly string[];
  bounds(rules: Rules): B;
  /** The values of the vocabulary's `placeType` that are on the board. */
  places(situation: Situation<G>): readonly unknown[];
  /** The board as each seat that the rule speaks for sees it, the seat on turn first. */
  seatContexts(situation: Situation<G>, site: ExpressionSite): { seat: Seat; context: C }[];
  /** A move on each place, as the expression would be asked about it. */
  moveContexts(situation: Situation<G>, site: ExpressionSite): MoveContext<C>[];
  /** Why a name has no value under these rules. */
  unavailable?(name: string, slots: G['slots']): string | undefined;
  /** A fault's message if it has one, and undefined if the module has no such language. */
  moduleExpression?(module: string, source: string): ModuleExpression<C> | string | undefined;

  /** Whether an example with no `from` begins where a game does. */
  readonly examplesStartWithGame: boolean;
  /** Why no example of a rule can be made, however this trial goes on. */
  whyNoExample?(situation: Situation<G>, key: string): string | null;
  /** Whether an example of a rule can begin here. By default it can, wherever a seat is on turn. */
  canStartExample?(situation: Situation<G>, key: string): boolean;
  /** The position as an example's `from`, without `state`. */
  exampleStart(situation: Situation<G>, key: string): object;
  /** The position as part of an example's `then`. */
  exampleOutcome(after: StateAfter<G>): object;
}

export type AnyTrialSupport = TrialSupport<GameShape, unknown, Bounds>;

export const TRIALS = new Capability<AnyTrialSupport>('trials');

export const offerTrials = <G extends GameShape, C, B extends Bounds>(
  support: TrialSupport<G, C, B>,
): CapabilityOffer => TRIALS.offer(support);
