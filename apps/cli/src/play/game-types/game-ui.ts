import type { Line } from '../screen';
import type { PlayState } from '../games/open-game';

export interface Piece {
  readonly symbol: string;
  readonly colour: string;
}

/** How the terminal draws a game type, and reads its moves. */
export interface GameUi {
  /** By seat, in turn order. */
  readonly pieces: Readonly<Record<string, Piece>>;
  /** The board of a game that has started, with a `*` where each of `marked` leads. */
  draw(state: PlayState, marked: readonly string[]): Line[];
  /** What to show beside a seat, such as its disc count or its card. */
  seatSummary(state: PlayState, seat: string): string;
  /** What the seat on turn must do, where that does not go without saying. */
  pendingAction?(state: PlayState): string | undefined;
  /** The legal moves that have no verb, and the others with many of one verb as one entry. */
  summarizeMoves?(moves: readonly string[]): { plain: string[]; actions: string[] };
  /**
   * Turns the words after `play` into the API's notation. Whether the move is legal is for the rules to say. `verbs` are
   * those of the rules written as data.
   */
  readMove(words: readonly string[], state: PlayState, verbs?: readonly string[]): string;
  /** Whether a line that begins with this word, which is no command, is meant as a move. */
  beginsMove(word: string, state: PlayState, verbs?: readonly string[]): boolean;
}
