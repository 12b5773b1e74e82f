import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense } from 'react';
import { usePlayer } from '../../session/player';
import { server } from '../../session/server';

export const SeatingRoom = lazy(async () => ({ default: (await import('./seating-room')).SeatingRoom }));
export const TournamentNote = lazy(async () => ({ default: (await import('./tournament-note')).TournamentNote }));
const LobbyPanel = lazy(async () => ({ default: (await import('./lobby-panel')).LobbyPanel }));
const GoToGame = lazy(async () => ({ default: (await import('./go-to-game')).GoToGame }));

const POLL_MS = 30_000;
const RETRY_MS = 5000;

/** The ids of the player's tournaments that may still have a game for them. With none, nothing more is loaded. */
function useUnfinished(playerId: string | undefined, { isLive }: { isLive: boolean }): string[] {
  const { data } = useQuery({
    queryKey: ['tournaments', 'mine', playerId],
    queryFn: () => server.tournaments.page({ player: playerId }),
    enabled: playerId !== undefined,
    refetchInterval: ({ state }) => (state.error ? RETRY_MS : isLive && POLL_MS),
  });
  return data?.tournaments.filter(({ status, game }) => status !== 'ended' || game).map(({ id }) => id) ?? [];
}

/** For the lobby. */
export function MyTournaments({ playerId }: { playerId: string }) {
  const ids = useUnfinished(playerId, { isLive: true });
  return (
    <Suspense>
      {ids.map((id) => (
        <LobbyPanel key={id} id={id} />
      ))}
    </Suspense>
  );
}

/** For every page but the projector's. */
export function GoToGames() {
  const playerId = usePlayer()?.id;
  const ids = useUnfinished(playerId, { isLive: false });
  return <Suspense>{playerId && ids.map((id) => <GoToGame key={id} id={id} playerId={playerId} />)}</Suspense>;
}
