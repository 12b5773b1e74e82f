import type { KnownEvent } from '@outflank/client';

/** A record, so that the compiler notices when the API gains or loses a type. */
const KNOWN: Record<KnownEvent['type'], true> = {
  GameCreated: true,
  PlayerJoined: true,
  PlayerLeft: true,
  GameStarted: true,
  TurnPassed: true,
  SeatEliminated: true,
  ModuleStateSet: true,
  GameEnded: true,
  TimeGivenBack: true,
  DrawOffered: true,
  DrawDeclined: true,
  GameVoided: true,
  MovePlayed: true,
  BoardChanged: true,
  DiscPlaced: true,
  ActionTaken: true,
  SquaresChanged: true,
  CardsOffered: true,
  CardChosen: true,
  PowersChanged: true,
  ExtraTurnEarned: true,
  SeatWithdrawn: true,
  WorkerPlaced: true,
  WorkerMoved: true,
  WorkerForced: true,
  WorkerRemoved: true,
  BlockBuilt: true,
  DomeBuilt: true,
  BlockRemoved: true,
  PowerUsed: true,
  VariantPublished: true,
  VariantRetired: true,
  VariantRestored: true,
  TournamentCreated: true,
  PlayerEntered: true,
  PlayerWithdrew: true,
  RoundPaired: true,
  ResultRecorded: true,
  ResultSet: true,
  TournamentEnded: true,
};

/** The built-in types, with any others that were met, such as a plugin's. */
export const eventTypesWith = (met: readonly string[]): string[] =>
  [...new Set([...Object.keys(KNOWN), ...met])].sort();
