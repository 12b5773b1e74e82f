export * from './commands/requests';
export { MAX_PLAYERS, MAX_ROUNDS } from './limits';
export { DECIDED_BY, STATUSES, SYSTEMS, TIE_BREAKS } from './view';
export type { GameResult, GameView, NamedPlayer, RoundView, StandingView, Status } from './view';
export type { TournamentSummary, TournamentView } from './view';
