import type { GameSummary } from '@outflank/client';

/** The seat that a player would get: one that is kept for them, or else one that is kept for nobody. */
export function seatOnOffer(
  { status, seats, reserved }: GameSummary,
  playerId: string | undefined,
): string | undefined {
  if (status !== 'waiting' || Object.values(seats).some((holder) => holder && holder.id === playerId)) return undefined;
  const free = Object.keys(seats).filter((seat) => !seats[seat]);
  return (
    free.find((seat) => seat in reserved && reserved[seat] === playerId) ?? free.find((seat) => !(seat in reserved))
  );
}

export const isInvited = (game: GameSummary, playerId: string | undefined): boolean =>
  (seatOnOffer(game, playerId) ?? '') in game.reserved;

export const isOnTurn = ({ seats, turn }: GameSummary, playerId: string | undefined): boolean =>
  playerId !== undefined && seats[turn ?? '']?.id === playerId;
