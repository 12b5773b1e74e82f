import type { Grid } from '@outflank/coordinates';
import type { Attempt, Chance, Clause, Definition, Ended, FinishedGame, Json, ModuleSpec } from '@outflank/rules';
import type { Played, Seat, ShownValue, Situation, SlotDeclarations, Started } from '@outflank/rules';
import type { Change } from './position';
import type { AfterMove, BoardGame, SharedSlots, Stuck } from './shape';

/** The start of a game: its board, and what is on it. */
export interface Start<State extends Json = Json> extends Change<State> {
  readonly grid: Grid;
  /** By cell, the seat whose colour it has for the whole game, as on an edge in Hex. It is only drawn. */
  readonly tints?: Readonly<Record<string, Seat>> | undefined;
}

/** What a move does. */
export interface MoveOutcome<State extends Json = Json> extends Change<State> {
  /** Whether the mover's turn goes on, as in the middle of a multiple jump. It ends anyway if they have no move. */
  readonly continues?: boolean | undefined;
  /** Who has the next turn. By default, the next seat in order. The mover's own name gives them another turn. */
  readonly next?: Seat | undefined;
}

/** How a game has ended. By `score`, the highest wins. A `loser` is out, and any other sides play on. */
export type Verdict = (
  | { readonly winner: Seat }
  | { readonly loser: Seat | readonly Seat[] }
  | { readonly draw: true }
  | { readonly score: Readonly<Record<Seat, number>> }
) & {
  /** A sentence for the players, such as `Four in a line.` It is stored with the move. */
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
  /** Two to six, in turn order. One that is named for a colour is drawn in it. */
  readonly seats: readonly Seat[];
  /** Seats that play only where a module puts them in the slot `seats`. */
  readonly moreSeats?: readonly Seat[];
  /** The seats that win and lose together, if any do. */
  readonly teams?: readonly (readonly Seat[])[];
  /** How a move is written, to finish the sentence "Write ...". */
  readonly moveSyntax?: string;
  /** Every kind of piece, with up to two characters to draw on it, such as `{ king: 'K' }`. */
  readonly symbols?: Readonly<Record<string, string>>;
  /** What happens to a seat with no move. By default, `pass`. */
  readonly stuck?: Stuck;
  /** The rotations and mirrorings under which the rules are the same: `true` for all of the grid's, or their names. */
  readonly symmetries?: true | readonly string[];
  /** The rules that modules can change, each made with `one` or `many`. */
  readonly slots?: SlotDeclarations<Slots>;

  setup(context: {
    readonly slots: Slots & SharedSlots;
    readonly seats: readonly Seat[];
    readonly chance: Chance;
  }): Start<State>;
  /** The legal moves of the seat on turn: words of a-z, 0-9 and hyphens, with one space between them. */
  moves(situation: Situation<BoardGame<Slots, NoInfer<State>>>): readonly string[];
  /** What a legal move changes. */
  apply(attempt: Attempt<BoardGame<Slots, NoInfer<State>>>, chance: Chance): MoveOutcome<NoInfer<State>>;
  /** Asked after every play and pass. Null lets the game go on. Without it, only `stuck` ends the game. */
  result?(after: AfterMove<BoardGame<Slots, NoInfer<State>>>): Verdict | null;
  /** What changes whenever a turn ends, by a pass too. It comes before `result`. */
  endTurn?(after: AfterMove<BoardGame<Slots, NoInfer<State>>>, chance: Chance): Change<NoInfer<State>> | null;
  /** Whether a seat that has a move may pass. A pass ends its turn. */
  mayPass?(situation: Situation<BoardGame<Slots, NoInfer<State>>>): boolean;
  /** A seat's points as the game stands. They are on its player's card, and decide a game in which play runs out. */
  score?(situation: Situation<BoardGame<Slots, NoInfer<State>>>, seat: Seat): number;
  /** How well a seat stands, for `mcts` to use in place of random games. A lead of 1 wins about three games in four. */
  evaluate?(situation: Situation<BoardGame<Slots, NoInfer<State>>>, seat: Seat): number;
  /**
   * Each way to make a move on a page: the cells to pick, in order. The first way is marked, and no way makes it a
   * button. By default, the cells that the move names.
   */
  picks?(attempt: Attempt<BoardGame<Slots, NoInfer<State>>>): readonly (readonly string[])[];
  /** What the players see besides the board, such as a die or the pieces in hand. */
  shows?(
    state: Pick<FinishedGame<BoardGame<Slots, NoInfer<State>>>, 'position' | 'seats'> & {
      readonly slots: Slots & SharedSlots;
    },
  ): readonly ShownValue[];

  /** Its clauses are about the game's own start, moves and endings, before any rule's effects. */
  readonly contract?: {
    readonly Start?: { readonly ensures: readonly GameClause<Started<BoardGame<Slots, NoInfer<State>>>>[] };
    readonly Play?: {
      readonly requires?: readonly GameClause<Attempt<BoardGame<Slots, NoInfer<State>>>>[];
      readonly ensures?: readonly GameClause<Played<BoardGame<Slots, NoInfer<State>>>>[];
    };
    readonly End?: { readonly ensures: readonly GameClause<Ended<BoardGame<Slots, NoInfer<State>>>>[] };
  };
  /** Its own modules, besides `clock`, `starting-player`, `start-position` and `rule`, which every game has. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Each module has parameters of its own type.
  readonly modules?: readonly ModuleSpec<BoardGame<Slots, NoInfer<State>>, any>[];
  /** Built-in variants besides the plain one, parents first. */
  readonly variants?: readonly Definition[];
}

/** Those of a game in which every module has its say. */
export const allSeatsOf = ({ seats, moreSeats = [] }: Pick<BoardGameSpec, 'seats' | 'moreSeats'>): Seat[] => [
  ...seats,
  ...moreSeats,
];
