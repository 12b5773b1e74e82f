import { Command, Query } from '@nestjs/cqrs';
import type { Caller } from '@outflank/identity';
import type { TournamentSummary, TournamentView } from '../view';

interface Context {
  readonly id: string;
  readonly caller: Caller;
  readonly key: string | undefined;
}
export class CreateTournament extends Command<TournamentView> {
  constructor(
    readonly caller: Caller,
    readonly body: object,
    readonly key?: string,
  ) {
    super();
  }
}
export class Enter extends Command<TournamentView> {
  constructor(readonly context: Context) {
    super();
  }
}
export class EndTournament extends Enter {}
export class Withdraw extends Command<TournamentView> {
  constructor(
    readonly context: Context,
    readonly playerId: string,
  ) {
    super();
  }
}
export class PairRound extends Command<TournamentView> {
  constructor(
    readonly context: Context,
    readonly rounds?: number,
  ) {
    super();
  }
}
export class SetResult extends Command<TournamentView> {
  constructor(
    readonly context: Context,
    readonly gameId: string,
    readonly body: object,
  ) {
    super();
  }
}
export class GetTournament extends Query<TournamentView> {
  constructor(readonly id: string) {
    super();
  }
}
export interface TournamentPage {
  readonly tournaments: TournamentSummary[];
  readonly next: string | null;
}
export class ListTournaments extends Query<TournamentPage> {
  constructor(readonly filter: object) {
    super();
  }
}
