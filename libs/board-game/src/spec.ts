import type { Grid } from '@outflank/coordinates';
import type { Attempt, Chance, Clause, Definition, Ended, Json, KernelSlots, ModuleSpec } from '@outflank/rules';
import type { Played, Seat, Situation, SlotDeclarations, Started } from '@outflank/rules';
import type { Change, Position } from './position';

/** The slots that every game of this kind has, besides the kernel's. */
export interface SharedSlots extends KernelSlots {
  readonly seats: readonly Seat[];
}

/** A game's types, as in `Played<BoardGame>`. `Slots` are its own, and `State` is what it remembers. */
export interface BoardGame<Slots extends object = object, State extends Json = Json> {
  position: Position<State>;
  move: string;
  slots: Slots & SharedSlots;
  moveOperations: object;
}

/** The start of a game: its board, and what is on it. */
export interface Start<State extends Json = Json> extends Change<State> {
  readonly grid: Grid;
}

/** What a move does. */
export interface MoveOutcome<State extends Json = Json> extends Change<State> {
  /** Who is on turn after it. By default, the next seat in order. */
  readonly next?: Seat | undefined;
}

/** The game just after a play or a pass. `turn` is the seat that would be next. */
export interface AfterMove<G extends BoardGame = BoardGame> extends Situation<G> {
  readonly mover: Seat;
  /** `pass` for a pass. */
  readonly move: string;
}

/** How a game has ended: with a winner, in a draw, or by `score`, of which the highest wins. */
export type Verdict = (
  { readonly winner: Seat } | { readonly draw: true } | { readonly score: Readonly<Record<Seat, number>> }
) & {
  /** A sentence for the players, such as `Four in a line.` */
  readonly why?: string;
};

/** A clause of one of the game's own contracts. A precondition's id is its refusal code. */
export type GameClause<Context> = Pick<Clause<Context>, 'id' | 'description' | 'holds' | 'explain'>;

/** A game as its author writes it. Its functions read only their arguments, and draw only on `chance`. */
export interface BoardGameSpec<Slots extends object = object, State extends Json = Json> {
  /** In a-z, 0-9 and hyphens. It is also the name of its plain variant. */
  readonly id: string;
  /** Changed behaviour is a new version beside the old one, which stored games go on using. */
  readonly version: number;
  readonly title: string;
  /** How to play, in a few sentences. */
  readonly summary: string;
  /** In turn order. One that is named for a colour is drawn in it. */
  readonly seats: readonly Seat[];
  /** How a move is written, to finish the sentence "Write ...". */
  readonly moveSyntax?: string;
  /** One or two characters to draw on each kind of piece, such as `{ king: 'K' }`. */
  readonly symbols?: Readonly<Record<string, string>>;
  /** The rules that modules can change, each made with `one` or `many`. */
  readonly slots?: SlotDeclarations<Slots>;

  setup(context: {
    readonly slots: Slots & SharedSlots;
    readonly seats: readonly Seat[];
    readonly chance: Chance;
  }): Start<State>;
  /** The legal moves of the seat on turn, in lower case. A seat that has none passes. */
  moves(situation: Situation<BoardGame<Slots, State>>): readonly string[];
  /** What a legal move changes. */
  apply(attempt: Attempt<BoardGame<Slots, State>>, chance: Chance): MoveOutcome<State>;
  /** Asked after every play and pass. Null lets the game go on, but it ends if nobody can move: by `score`, or drawn. */
  result(after: AfterMove<BoardGame<Slots, State>>): Verdict | null;
  /** A seat's points as the game stands, for its player's card. */
  score?(situation: Situation<BoardGame<Slots, State>>, seat: Seat): number;
  /**
   * Each way to make a move on a page: the cells to pick, in order. The first way is marked, and no way makes it a
   * button. By default, the cells that the move names.
   */
  picks?(attempt: Attempt<BoardGame<Slots, State>>): readonly (readonly string[])[];

  readonly contract?: {
    readonly Start?: { readonly ensures: readonly GameClause<Started<BoardGame<Slots, State>>>[] };
    readonly Play?: {
      readonly requires?: readonly GameClause<Attempt<BoardGame<Slots, State>>>[];
      readonly ensures?: readonly GameClause<Played<BoardGame<Slots, State>>>[];
    };
    readonly End?: { readonly ensures: readonly GameClause<Ended<BoardGame<Slots, State>>>[] };
  };
  /** Its own modules, besides `clock`, `starting-player` and `rule`, which every game has. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Each module has parameters of its own type.
  readonly modules?: readonly ModuleSpec<BoardGame<Slots, State>, any>[];
  /** Built-in variants besides the plain one, parents first. */
  readonly variants?: readonly Definition[];
}
