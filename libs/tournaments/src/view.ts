import type { Player } from '@outflank/identity';
import type { Seat, WrittenRules } from '@outflank/rules';
import type { TournamentSetup } from './events';
import type { Standing } from './standings/standings';
import type { GameResult } from './tournament';

export const STATUSES = ['waiting', 'playing', 'ended'] as const;

export type Status = (typeof STATUSES)[number];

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

export interface StandingView extends Omit<Standing, 'id'> {
  readonly player: Player;
}

/** One player's unfinished game. */
export interface OwnGame {
  readonly id: string;
  readonly round: number;
  readonly status: Exclude<Status, 'ended'>;
  readonly seated: boolean;
}

export interface TournamentSummary {
  readonly id: string;
  readonly name: string | null;
  readonly organiser: Player;
  readonly variant: { readonly name: string; readonly revision: number };
  readonly gameType: string;
  readonly system: TournamentSetup['system'];
  readonly rated: boolean;
  readonly status: Status;
  readonly players: number;
  readonly round: number;
  readonly createdAt: string;
  /** Only in a list of one player's tournaments. */
  readonly game?: OwnGame | null;
}

/** A tournament as clients see it. */
export interface TournamentView extends TournamentSummary {
  readonly rules: WrittenRules;
  readonly seats: readonly Seat[];
  readonly tieBreak: TournamentSetup['tieBreak'];
  readonly noShowSeconds: number | null;
  readonly firstMoveSeconds: number | null;
  readonly plannedRounds: number;
  readonly rounds: readonly RoundView[];
  readonly walkovers: readonly { readonly winner: string; readonly loser: string }[];
  readonly standings: readonly StandingView[];
}
