import type { StoredEvent } from '@outflank/event-store';
import {
  isEvent,
  listedSourceOf,
  namedOccupant,
  turnFieldsOf,
  type AddedNames,
  type GameEvent,
  type Occupant,
  type Seat,
  type Setup,
} from '@outflank/rules';
import type { Listing } from './lobby.entity';

export function newListing(setup: Setup, at: string): Listing {
  const { gameType, origin, variant, overrides, resolvedOverrides = overrides, source, seats, reserved = {} } = setup;
  return {
    gameType,
    origin,
    variant,
    ...(setup.tags && { tags: setup.tags }),
    overridden: Object.keys(overrides).sort(),
    timeControl: (resolvedOverrides.clock as Listing['timeControl'] | undefined) ?? null,
    source: source ? listedSourceOf(source) : null,
    status: 'waiting',
    version: 1,
    ply: 0,
    seats: seats.map((seat) => ({ seat, occupant: null })),
    reserved,
    turn: null,
    result: null,
    voided: false,
    createdAt: at,
    updatedAt: at,
  };
}

export function evolveListing(listing: Listing, event: StoredEvent): Listing {
  return { ...listing, ...changeBy(event, listing), version: event.version, updatedAt: event.at };
}

function changeBy(event: GameEvent, listing: Listing): Partial<Listing> {
  const withSeat = (seat: Seat, occupant: Occupant | null): Partial<Listing> => ({
    seats: listing.seats.map((each) => (each.seat === seat ? { seat, occupant } : each)),
  });
  if (isEvent(event, 'PlayerJoined')) {
    const { seat, playerId, bot } = event.data;
    return withSeat(seat, { playerId, bot });
  }
  if (isEvent(event, 'PlayerLeft')) return withSeat(event.data.seat, null);
  if (isEvent(event, 'GameStarted')) return { status: 'playing', turn: event.data.next };
  if (isEvent(event, 'GameEnded')) return { status: 'ended', turn: null, result: event.data };
  if (isEvent(event, 'GameVoided')) return { voided: true };
  const { ply = listing.ply, next = listing.turn } = turnFieldsOf(event);
  return { ply, turn: next };
}

export function namedListing(listing: Listing, added: AddedNames): Listing {
  const { source, seats } = listing;
  return {
    ...listing,
    source: source && { ...source, tournament: source.tournament ?? added.tournament },
    seats: seats.map(({ seat, occupant }) => ({ seat, occupant: namedOccupant(occupant, seat, added) })),
  };
}

export const occupantsOf = ({ seats }: Listing): (Occupant | null)[] => seats.map(({ occupant }) => occupant);
