import type { MovesRecord } from '@outflank/records';
import type { Variant, WrittenRules } from '@outflank/rules';
import type { Line } from '../screen';
import type { PlayEvent, PlayState } from '../games/open-game';

export interface Piece {
  readonly symbol: string;
  readonly colour: string;
}

export interface LoadFlags {
  /** The rules that the flags give. */
  readonly given: WrittenRules;
  /** Whether they set more than who moves first. */
  readonly setsRules: boolean;
}

/** How `load` fills in what a game type's own file formats leave unsaid. */
export interface FileHabits {
  /** The variant to load a format under, if not the one that its reader names. */
  variantFor(format: string): string | undefined;
  /** The overrides under which a record may have been played, with the likeliest first. */
  possibleRules(
    record: MovesRecord,
    format: string,
    variant: Variant,
    flags: LoadFlags,
  ): [WrittenRules, ...WrittenRules[]];
}

/** How the terminal draws a game type, and reads its moves. */
export interface GameUi {
  /** By seat, in turn order. */
  readonly pieces: Readonly<Record<string, Piece>>;
  /** The board of a game that has started, with a `*` where each of `marked` leads. `last` are the last move's cells. */
  draw(state: PlayState, marked: readonly string[], last: readonly string[]): Line[];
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
  /** How its moves are typed, for `help play` and `rules`. */
  readonly moveHelp?: readonly string[];
  /** What a rule did in one of the game type's own events, each to follow the rule's name. None for other events. */
  describeChanges?(event: PlayEvent, state: PlayState): string[];
  readonly files?: FileHabits;
}
