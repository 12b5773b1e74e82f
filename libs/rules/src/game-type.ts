import type { z } from 'zod';
import type { BoardCells, BoardMove } from './board-data';
import type { CapabilityOffer } from './capability';
import type { Chance } from './chance';
import type { Contract } from './contract';
import type { EventDeclaration, EventOf, GameEvent, Result, Seat } from './events';
import type { Memory } from './memory';
import type { Objection, RuleModule } from './rule-module';
import type { ShownValue } from './shown-value';
import type { FinishedGame, GameShape, Operations, Situation } from './situation';
import type { Slot, SlotDeclarations } from './slots';
import type { Definition } from './variants/definition';

/** Who is on turn next, and the events that follow from that: automatic passes, or the end. */
export interface NextTurn {
  readonly next: Seat | null;
  readonly events: readonly GameEvent[];
}

interface GameTypeBase<G extends GameShape> {
  readonly id: string;
  readonly version: number;
  readonly title: string;
  /** How to play, in a few sentences for the players. */
  readonly summary?: string;
  /** Whether the pages and the terminal have a look of its own for `position`. If not, its states carry `board`. */
  readonly hasSkin?: true;
  readonly modules: readonly RuleModule[];
  /** The built-in variants, parents first. */
  readonly variants: readonly Definition[];
  readonly events: Readonly<Record<string, EventDeclaration>>;
  /** The fields that it adds to the kernel's events, by their type. */
  readonly addedFields?: Readonly<Record<string, z.ZodRawShape>>;
  /** The shape of what `view` returns. */
  readonly positionSchema: z.ZodType;
  /** Whether an optional pass gives up a move, rather than ending a turn. Random play then seldom takes it. */
  readonly passGivesUpMove?: true;
  /** Whether `perft` counts a game that has ended at no greater depth, as most games' published counts do. */
  readonly perftSkipsEnded?: true;
  readonly offers?: readonly CapabilityOffer[];

  seats(slots: G['slots']): readonly Seat[];
  /** The slots whose values follow from what the modules gave to others. */
  completeSlots?(slots: G['slots']): Partial<G['slots']>;

  // Deciding: these can read the slots, and return events that record every outcome.
  /** GameStarted, and whatever follows at once. */
  start(slots: G['slots'], firstSeat: Seat | null, chance: Chance): GameEvent[];
  legalMoves(situation: Situation<G>): readonly G['move'][];
  /** Whether there is a legal move, for game types that can find that faster than they can list them. */
  canPlay?(situation: Situation<G>): boolean;
  canPass(situation: Situation<G>): boolean;
  play(situation: Situation<G>, move: G['move'], chance: Chance): GameEvent[];
  pass(situation: Situation<G>, chance: Chance): GameEvent[];
  /** The score of a game that stops before its rules end it. */
  interimScore(situation: Situation<G>): Result['score'];
  /** Whether a module gives the score, so that players cannot count it on the board. */
  hasOwnScore?(slots: G['slots']): boolean;
  /** What the players must see beside the board, such as dice or pieces in hand. */
  shows?(state: Pick<Situation<G>, 'position' | 'memory' | 'seats'>, slots: G['slots']): readonly ShownValue[];
  /** The moves that the plain game would allow here, and these rules do not. */
  barredMoves?(situation: Situation<G>): readonly G['move'][];
  /**
   * Automatic events when the kernel puts a seat on turn: at a fork's start, or after a seat is eliminated.
   * `interrupted` is the seat that was on turn, if that is now out.
   */
  autoAdvance?(situation: Situation<G>, interrupted?: Seat): NextTurn;

  // Reading a result: what these say is never stored.
  /**
   * The keys of the modules that decided it, or a sentence if the game's own rules did. No keys if the reason and the
   * board say it all. `slots` is null where a module is not loaded.
   */
  decidedBy?(finished: FinishedGame<G>, slots: G['slots'] | null): readonly string[] | string;
  /** Negative if the first score is the better. */
  compareScores?(first: number, second: number, slots: G['slots']): number;

  // Replaying: these never see a slot.
  begin(started: EventOf<'GameStarted'>['data']): G['position'];
  /** Given the game type's own events, TurnPassed, SeatEliminated and ModuleStateSet. */
  evolve(position: G['position'], event: GameEvent): G['position'];
  /**
   * Whether a ply ends its turn although its seat is next again, which then has two turns in a row. A change of seat
   * always ends a turn. `ply` is the ply's first event, and `last` the one with `next`. By default the turn goes on.
   */
  endsTurn?(ply: GameEvent, last: GameEvent): boolean;
  view(position: G['position'], seats: readonly Seat[], memory: Memory): object;
  cellsOf(position: G['position'], seats: readonly Seat[]): BoardCells;
  /** State that the view omits and `begin` needs to resume in mid-game. A fork's GameStarted has these fields. */
  hiddenState(position: G['position']): object;

  /** How a move is written, to finish the sentence "Write ...". */
  moveSyntax(slots: G['slots']): string;
  parseMove(text: string, slots: G['slots']): G['move'] | null;
  makeMove(move: G['move']): string;
  picksOf(move: G['move'], situation: Situation<G>): BoardMove['picks'];
  /** The move that a Play's first event records. */
  moveOf(event: GameEvent): string;
  /** Moves for the conformance suite to try, most of them illegal. */
  candidateMoves(situation: Situation<G>): readonly G['move'][];
}

export interface GameTypeSpec<G extends GameShape> extends GameTypeBase<G> {
  readonly slots: SlotDeclarations<G['slots']>;
  readonly contracts: {
    readonly [Name in keyof Operations<G>]: Operations<G>[Name] extends { before: infer Before; after: infer After }
      ? Contract<Before, After>
      : never;
  };
  /** The operations whose contracts a move must meet, in order. By default, Play alone. */
  operationsOf?(move: G['move']): readonly (keyof Operations<G> & string)[];
  check?(slots: G['slots']): readonly Objection<G['slots']>[];
}

/** A game type as the kernel holds it: positions, moves and slots are opaque. */
export interface GameType extends GameTypeBase<GameShape> {
  readonly slots: Readonly<Record<string, Slot>>;
  readonly contracts: Readonly<Record<string, Contract<unknown, unknown>>>;
  operationsOf?(move: unknown): readonly string[];
  check?(slots: unknown): readonly Objection[];
}

export const defineGameType = <G extends GameShape>(spec: GameTypeSpec<G>): GameType => spec as unknown as GameType;
