import type { RecordedCommand, ResolvedRules, Result, Seat, WrittenRules } from '@outflank/rules';

/** How a file says that a game ended. */
export interface RecordedResult {
  /** As it was written, such as `34-30` or `W+R`. */
  readonly text: string;
  /** Null is a draw. */
  readonly winner: Seat | null;
  /** `recorded` where the file gives no reason. */
  readonly reason: 'recorded' | 'resigned' | 'timeout' | 'agreed';
  /** Null where the file gives a winner alone. */
  readonly score: Result['score'];
  /** Whether the score on the board matches the recorded one, given that the winners do. */
  readonly agreesWith?: (played: Result, position: unknown) => boolean;
}

/** What a file says about a game, besides its moves. */
export interface GameMetadata {
  /** A seat with no name is left out. */
  readonly players: Readonly<Record<Seat, string>>;
  readonly ratings: Readonly<Record<Seat, number>>;
  readonly site: string | null;
  readonly tournament: string | null;
  /** `2025-01-30`, or a bare year. */
  readonly playedOn: string | null;
  readonly result: RecordedResult | null;
  /** The set from which the first moves were given to the players. It is no part of the game's identity. */
  readonly opening?: 'xot';
}

export const NO_METADATA: GameMetadata = {
  players: {},
  ratings: {},
  site: null,
  tournament: null,
  playedOn: null,
  result: null,
};

/** A game as moves, yet to be played through the rules. */
export interface MovesRecord extends GameMetadata {
  readonly kind: 'moves';
  /** The built-in variant that it is played under. */
  readonly variant: string;
  /** Only the overrides that it needs, and the same ones whichever format it came in: they are part of its identity. */
  readonly rules: WrittenRules;
  /** As the game type writes them, or `pass`. Passes may be left out. */
  readonly moves: readonly string[];
  /** Where the file says whose each move is: the seats, one for each of `moves`. */
  readonly movers?: readonly Seat[];
}

/** A game as Outflank's own events, yet to be decided again. */
export interface EventsRecord extends GameMetadata {
  readonly kind: 'events';
  readonly rules: ResolvedRules;
  /** From the one that holds GameCreated. */
  readonly commands: readonly RecordedCommand[];
}

export type GameRecord = MovesRecord | EventsRecord;
