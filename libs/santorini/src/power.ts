import type { Json, Self } from '@outflank/rules';
import type { Board } from './board/board';
import type { Space } from './board/space';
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
  /** Whether its holder wins on this board, on either seat's turn. */
  winsOutright?(board: Board): boolean;
  /** Its holder places both workers first. */
  readonly placesFirst?: true;
  /** Whether its holder may place a worker there, given those placed already. */
  mayPlace?(space: Space, placed: readonly Space[]): boolean;
  /** The state that it starts with. Whatever it holds is shown in `powers`. */
  readonly fresh?: State;
  /** Its new state, after each command. */
  remembers?(update: CardUpdate, holder: Holder<State>): State;
}

/** A card's hooks, and the module that it comes from. */
export interface Card {
  readonly power: Power;
  /** Its key is the card's name. */
  readonly self: Self;
  /** Only for a card that is written as data. */
  readonly written?: WrittenHooks | undefined;
}

/** A card in a seat's hand. */
export interface HeldCard extends Card, Holder<CardState> {}

/** A card that is written as data. */
export interface WrittenCard extends Card {
  readonly written: WrittenHooks;
  readonly text: CardText;
  /** A seat or `both`. A pool or a `deal` that names the card goes before this. */
  readonly seat: string | null;
}
