import type { Chance, Json, Seat, Self } from '@outflank/rules';
import type { Board } from './board/board';
import type { Space } from './board/space';
import type { Setting } from './setting';
import type { Effect, Step, Turn } from './turn/effect';
import type { Holder, Phase } from './turn/phase';
import type { CardText, WrittenHooks } from './written-card';

export type CardState = Readonly<Record<string, Json>>;

/** What a card receives after each command, to update its state. */
export interface CardUpdate {
  readonly board: Board;
  /** Its holder's turn, if the command ended it, by a win or otherwise. */
  readonly finished: Turn | null;
}

/** What a card receives once all the cards are dealt, and before each turn. */
export interface BetweenTurns {
  readonly board: Board;
  /** Those that are still in the game. */
  readonly seats: readonly Seat[];
  /** The card that each was dealt. */
  readonly cards: Readonly<Record<Seat, string | null>>;
  /** The cards whose powers each has now. The last of a seat's gives the hooks of its own turn. */
  readonly uses: Readonly<Record<Seat, readonly string[]>>;
  /** The seat whose turn is about to begin. Null when the cards have just been dealt. */
  readonly next: Seat | null;
  readonly chance: Chance;
}

/** The hooks through which a card changes the rules. */
export interface Power<State = CardState> {
  // Extra abilities, on its holder's turn.
  /** The phases of the turn, instead of one step and one build. */
  readonly plan?: readonly Phase<State>[];
  /** A further way in which a step wins. */
  winsByStep?(step: Step, after: Turn): boolean;
  /** Automatic effects after the last step, once any win has been checked. */
  afterMoving?(turn: Turn): readonly Effect[];
  /** Automatic effects at the end of the turn. No card can forbid them. */
  afterTurn?(turn: Turn): readonly Effect[];
  /**
   * A further turn, which its holder may decline, and which can earn another. Nobody wins during it, and of the other
   * cards only `forbids` applies, unless the worker that acts is that card's own.
   */
  readonly extraTurn?: { readonly plan: readonly Phase<State>[]; isEarnedBy(finished: Turn): boolean };

  // Restrictions, on an opponent's turn.
  /** Whether an opponent may not take an action that has this effect. */
  forbids?(effect: Effect, before: Turn, holder: Holder<State>): boolean;
  /** Whether to cancel the win that an opponent's step would give. */
  vetoes?(step: Step): boolean;
  /** Whether an opponent's moving may end like this, by a win or otherwise. */
  mayStop?(turn: Turn, holder: Holder<State>): boolean;
  /** What an opponent's turn must do if it can: true while that is done, or the phases ahead could still do it. */
  demands?(turn: Turn, ahead: readonly Phase[]): boolean;

  // At any time.
  /** Whether its holder wins on this board, on any seat's turn. */
  winsOutright?(board: Board): boolean;
  /** Its holder places both workers first. */
  readonly placesFirst?: true;
  /** Whether its holder, or a partner, may place a worker there, given those placed already. */
  mayPlace?(space: Space, placed: readonly Space[]): boolean;
  /** The state that it starts with. Whatever it holds is shown in `powers`. */
  readonly fresh?: State;
  /** Its new state, after each command. */
  remembers?(update: CardUpdate, holder: Holder<State>): State;
  /** When its power goes to another seat, its state is `fresh` again. Otherwise the state goes along. */
  readonly forgetsWhenMoved?: true;
  /**
   * Changes who has which power: the new `uses` of some seats, and its own new state. A turn that begins because a seat
   * resigned or ran out of time does not call it.
   */
  reassigns?(
    moment: BetweenTurns,
    holder: Holder<State>,
  ): { readonly uses: BetweenTurns['uses']; readonly state?: State } | null;
}

/** A card's hooks, and the module that it comes from. */
export interface Card {
  readonly power: Power;
  /** Its key is the card's name. */
  readonly self: Self;
  /** These three are as in its `GodSpec`. */
  readonly tags?: readonly string[] | undefined;
  readonly conflicts?: Readonly<Record<string, string>> | undefined;
  readonly draws?: readonly string[] | undefined;
  /** Only for a card that is written as data. */
  readonly written?: WrittenHooks | undefined;
}

/** A card whose power a seat has. */
export interface HeldCard extends Card, Holder<CardState> {}

/** A card that is written as data. */
export interface WrittenCard extends Card {
  readonly written: WrittenHooks;
  readonly text: CardText;
  /** A seat or `both`. A pool or a `deal` that names the card goes before this. */
  readonly seat: string | null;
  /** The card as it is played on this board and with these seats. */
  in(setting: Setting): WrittenCard;
}
