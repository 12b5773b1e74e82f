import type { components, operations } from './openapi.generated';

export type Schemas = components['schemas'];
export type QueryOf<Operation extends keyof operations> = NonNullable<operations[Operation]['parameters']['query']>;

/** Only a preview has no id. */
export type WithId<T> = T & { id: string };

export type GameState = WithId<Schemas['GameStateDto']>;
export type GameSummary = WithId<Schemas['GameSummaryDto']>;
export type LogEvent = Schemas['EventDto'];
export type KnownEvent = Schemas['KnownEvent'];
export type Player = Schemas['PlayerDto'];
export type Position = Schemas['Position'];
export type Tournament = Schemas['TournamentDto'];
export type TournamentSummary = Schemas['TournamentSummaryDto'];
export type TournamentRound = Schemas['PairedRoundDto'];
export type TournamentGame = Schemas['TournamentGameDto'];
export type Standing = Schemas['StandingDto'];
export type Variant = Schemas['VariantDto'];

/** A command's last event carries the state after it. */
export type GameEvent = LogEvent & { state?: GameState };

export interface CommandResult {
  events: LogEvent[];
  state: GameState;
}

export type RematchStatus = Schemas['RematchDto'] & { state: GameState | null };

type EventOfType<Type> = Extract<KnownEvent, { type: Type }>;

/** Narrows an event's `data` by its type. A newer server may send types that are not listed. */
export const isEvent = <Event extends { type: string }, Type extends KnownEvent['type']>(
  event: Event,
  type: Type,
): event is Event & Pick<EventOfType<Type>, 'type' | 'data'> => event.type === type;
