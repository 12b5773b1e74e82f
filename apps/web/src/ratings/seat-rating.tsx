import { VisuallyHidden } from '@mantine/core';
import type { GameState } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { server } from '../session/server';
import { describeChange, describeRating } from './words';

/** In a rated game: the rating of the player in a seat, and at the end what the game changed. */
export function SeatRating({ state: { id, status, voided, seats }, seat }: { state: GameState; seat: string }) {
  const { data } = useQuery({
    queryKey: ['ratings', 'game', id, status, voided, Object.values(seats).map((holder) => holder?.id)],
    queryFn: () => server.ratings.ofGame(id),
    placeholderData: (earlier) => earlier,
  });
  const own = data?.[seat];
  if (!own || own.playerId !== seats[seat]?.id) return null;
  const { rating, change, provisional } = own;
  return (
    <span title={provisional ? 'Provisional rating' : 'Rating'}>
      <VisuallyHidden>Rating </VisuallyHidden>
      {describeRating(own)}
      {change !== null && <b> {describeChange(rating, rating + change)}</b>}
    </span>
  );
}
