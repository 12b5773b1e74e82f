import type { Line } from '../screen';
import type { State } from '../tables/table';

export interface Piece {
  readonly symbol: string;
  readonly colour: string;
}

/** How the terminal draws a game type, and reads its moves. */
export interface Face {
  /** By seat, in turn order. */
  readonly pieces: Readonly<Record<string, Piece>>;
  /** The board of a game that has started, with a `*` where each of `marked` leads. */
  draw(state: State, marked: readonly string[]): Line[];
  /** What a seat has, such as its discs or its card. */
  holdings(state: State, seat: string): string;
  /** What the seat on turn is to do, where that can differ. */
  due?(state: State): string;
  /** Turns the words after `play` into the API's notation. Whether the move is legal is for the rules to say. */
  readMove(words: readonly string[], state: State): string;
  /** Whether a line that begins with this word, which is no command, is meant as a move. */
  beginsMove(word: string, state: State): boolean;
}
