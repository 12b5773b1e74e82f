export interface Entrant {
  readonly id: string;
  readonly withdrawn: boolean;
}

/** Two players, in the order of the game's seats. */
export interface Pair {
  readonly first: string;
  readonly second: string;
}

export interface Outcome {
  readonly points: readonly [number, number];
  /** The game's score, if it has one. */
  readonly discs: readonly [number, number] | null;
  /** False for a forfeit. */
  readonly played: boolean;
}

export interface PastGame extends Pair {
  /** Null until the game has a result. */
  readonly outcome: Outcome | null;
}

export interface PastRound {
  readonly games: readonly PastGame[];
  readonly bye: string | null;
}

export interface PairedRound {
  readonly pairs: readonly Pair[];
  readonly bye: string | null;
}

/** All that pairings and standings depend on. */
export interface Field {
  readonly system: 'swiss' | 'round-robin';
  /** In seeding order. One who withdrew before being paired is left out. */
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly PastRound[];
  /** The round after which it stops, whoever has yet to meet. */
  readonly lastRound?: number | null;
}
