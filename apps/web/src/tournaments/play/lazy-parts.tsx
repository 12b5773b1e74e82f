import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense } from 'react';
import { server } from '../../session/server';

export const SeatingRoom = lazy(async () => ({ default: (await import('./seating-room')).SeatingRoom }));
export const TournamentNote = lazy(async () => ({ default: (await import('./tournament-note')).TournamentNote }));
const LobbyPanel = lazy(async () => ({ default: (await import('./lobby-panel')).LobbyPanel }));

/** For the lobby. A player who is in no tournament loads nothing more. */
export function MyTournaments({ playerId }: { playerId: string }) {
  const { data } = useQuery({
    queryKey: ['tournaments', 'lobby', playerId],
    queryFn: () => server.tournaments.page({ player: playerId }),
    refetchInterval: 30_000,
  });
  const unfinished = data?.tournaments.filter(({ status }) => status !== 'ended') ?? [];
  return (
    <Suspense>
      {unfinished.map(({ id }) => (
        <LobbyPanel key={id} id={id} />
      ))}
    </Suspense>
  );
}
