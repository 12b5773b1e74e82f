import type { Seat, WrittenRules } from '@outflank/rules';

export const SYSTEMS = ['swiss', 'round-robin'] as const;
export const TIE_BREAKS = ['buchholz', 'brightwell'] as const;
export const STATUSES = ['waiting', 'playing', 'ended'] as const;
export const DECIDED_BY = ['play', 'forfeit', 'organiser', 'void', 'cancelled'] as const;

export type Status = (typeof STATUSES)[number];

export interface NamedPlayer {
  readonly id: string;
  readonly name: string | null;
  readonly engine?: true;
}

export interface GameResult {
  readonly points: Readonly<Record<Seat, number>>;
  readonly score: Readonly<Record<Seat, number>> | null;
  readonly by: (typeof DECIDED_BY)[number];
}

export interface GameView {
  readonly gameId: string;
  readonly seats: Readonly<Record<Seat, string>>;
  readonly status: Status;
  readonly seated: readonly Seat[];
  readonly result: GameResult | null;
}

export interface RoundView {
  readonly number: number;
  readonly pairedAt: string;
  readonly noShowAt: string | null;
  readonly games: readonly GameView[];
  readonly bye: string | null;
}

export interface StandingView {
  readonly player: NamedPlayer;
  readonly place: number;
  readonly points: number;
  readonly tieBreak: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly byes: number;
  readonly withdrawn: boolean;
}

export interface TournamentSummary {
  readonly id: string;
  readonly name: string | null;
  readonly organiser: NamedPlayer;
  readonly variant: { readonly name: string; readonly revision: number };
  readonly gameType: string;
  readonly system: (typeof SYSTEMS)[number];
  readonly rated: boolean;
  readonly status: Status;
  readonly players: number;
  readonly round: number;
  readonly createdAt: string;
}

/** A tournament as clients see it. */
export interface TournamentView extends TournamentSummary {
  readonly rules: WrittenRules;
  readonly seats: readonly Seat[];
  readonly tieBreak: (typeof TIE_BREAKS)[number];
  readonly noShowSeconds: number | null;
  readonly firstMoveSeconds: number | null;
  readonly plannedRounds: number;
  readonly rounds: readonly RoundView[];
  readonly standings: readonly StandingView[];
}
