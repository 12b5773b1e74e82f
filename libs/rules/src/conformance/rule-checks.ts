import { Capability } from '../capability';

/** Something wrong with what a slot holds. The module that fills the slot is named to the admin. */
export interface SlotFault {
  readonly slot: string;
  readonly code: string;
  readonly message: string;
  /** Whether it may be meant, and so only gives a warning. */
  readonly doubtful?: boolean;
}

/** One way to rotate or mirror a board. */
export interface Symmetry<Position = unknown> {
  /** To follow "on the board", such as "mirrored left to right". */
  readonly name: string;
  ofPosition(position: Position): Position;
  /** Moves each square that is named in a move, or in a string of an event. */
  ofText(text: string): string;
  /** Whether the second board is the image of the first. */
  matches(position: Position, image: Position): boolean;
}

/** A piece of what a module puts in a slot, which should have a clause about it. */
export interface SlotPart<Position = unknown> {
  /** Such as "the hook `vetoes`". */
  readonly name: string;
  /** The slot's value without this piece. */
  readonly without: unknown;
  /** Whether it can act in a game that has reached this position. */
  isInPlay(position: Position): boolean;
}

/** What a game type offers so that a check can find more. None of it is used when games are loaded or played. */
export interface RuleChecks<Position = unknown, Slots = unknown> {
  /** The most plies after which a game from this start has ended very early. Null if the board is too small to say. */
  earlyPlies(start: Position): number | null;
  slotFaults?(slots: Slots): readonly SlotFault[];
  /** All but the identity, with those that generate the rest first. */
  symmetries?(position: Position): readonly Symmetry<Position>[];
  /** For a slot whose value holds several rules, or none that needs a clause. Otherwise the whole value is one part. */
  partsOf?(slot: string, value: unknown): readonly SlotPart<Position>[] | undefined;
}

export const RULE_CHECKS = new Capability<RuleChecks>('rule checks');
