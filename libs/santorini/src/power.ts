import type { Json, Self } from '@outflank/rules';
import type { Board } from './board/board';
import type { Space } from './board/space';
import type { Effect, Step, Turn } from './turn/effect';
import type { Holder, Phase } from './turn/phase';

export type CardState = Readonly<Record<string, Json>>;

/** What a card is told after each command, so that it can bring its state up to date. */
export interface Moment {
  readonly board: Board;
  /** Its holder's turn, if the command ended it, by a win or otherwise. */
  readonly finished: Turn | null;
}

/** The hooks through which a card bends the rules. */
export interface Power<State = CardState> {
  // On its holder's turn, it widens.
  /** The phases of the turn, instead of one step and one build. */
  readonly plan?: readonly Phase<State>[];
  /** A further way in which a step wins. */
  winsByStep?(step: Step, after: Turn): boolean;
  /** What happens by itself once the moving is over and has been judged. */
  afterMoving?(turn: Turn): readonly Effect[];
  /** What happens by itself at the end. It is nobody's choice, so no card forbids it. */
  afterTurn?(turn: Turn): readonly Effect[];

  // On an opponent's turn, it narrows.
  forbids?(effect: Effect, before: Turn, holder: Holder<State>): boolean;
  /** Whether a step that would win does not. */
  vetoes?(step: Step): boolean;
  /** Whether the moving may end like this, by a win or otherwise. */
  mayStop?(turn: Turn, holder: Holder<State>): boolean;
  /** What a turn must do if it can: true while that is done, or the phases ahead could still do it. */
  demands?(turn: Turn, ahead: readonly Phase[]): boolean;

  // At any time.
  winsOutright?(board: Board): boolean;
  readonly placesFirst?: true;
  mayPlace?(space: Space, placed: readonly Space[]): boolean;
  /** The state that it starts with. Whatever it holds is shown in `powers`. */
  readonly fresh?: State;
  remembers?(moment: Moment, holder: Holder<State>): State;
}

export interface Card {
  readonly power: Power;
  /** Its key is the card's name. */
  readonly self: Self;
}

/** A card in a seat's hand. */
export interface Held extends Card, Holder<CardState> {}
