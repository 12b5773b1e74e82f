import { Capability } from './capability';
import type { KernelSlots } from './situation';

/** What a game type offers so that its games can be explored and searched by position. */
export interface PositionKeys<Position = unknown> {
  /** The variants that are searched together when a caller names none. */
  readonly defaultVariants: readonly string[];
  /** Of the board alone: 64 bits, signed. With `symmetric`, a board that is turned or mirrored has the same key. */
  keyOf(position: Position, symmetric: boolean): bigint;
  /**
   * Whether these rules let one board stand for several positions, or a game come back to one. A position's key then
   * also covers the hidden state, the seats still in the game and the turn. It always covers what modules remember.
   */
  needsWholeState?(slots: KernelSlots): boolean;
  /** Whether what modules remember, given as JSON, names a place, and so would not be mirrored with the board. */
  namesPlace?(memory: string): boolean;
  /** Moves in a row, with or without their passes. Null if the text is anything else. */
  parseMoves(text: string, slots: KernelSlots): readonly string[] | null;
  /** Returns the position, or a message that says what is wrong with the text. */
  parsePosition(text: string, slots: KernelSlots): { readonly position: Position } | string;
  /** Of moves that are mirror images of each other, the one that players name by convention. */
  canonicalMove(moves: readonly string[]): string | undefined;
}

export const POSITION_KEYS = new Capability<PositionKeys>('position keys');
