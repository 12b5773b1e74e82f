import { lazy, Suspense } from 'react';
import { usePlayer } from '../../session/player';
import { useWatch } from '../../session/use-watch';

export const SeatingRoom = lazy(async () => ({ default: (await import('./seating-room')).SeatingRoom }));
export const TournamentNote = lazy(async () => ({ default: (await import('./tournament-note')).TournamentNote }));
const LobbyPanel = lazy(async () => ({ default: (await import('./lobby-panel')).LobbyPanel }));
const GoToGame = lazy(async () => ({ default: (await import('./go-to-game')).GoToGame }));

/** The player's tournaments that may still have a game for them. With none, nothing more is loaded. */
function useUnfinished(player: string | undefined) {
  const { data } = useWatch(
    ['tournaments', 'mine', player],
    ({ tournaments }, options) => tournaments.watchList({ player }, options),
    { isLive: player !== undefined },
  );
  return data?.tournaments.filter(({ status, game }) => status !== 'ended' || game) ?? [];
}

/** For the lobby. */
export function MyTournaments({ playerId }: { playerId: string }) {
  const tournaments = useUnfinished(playerId);
  return (
    <Suspense>
      {tournaments.map(({ id }) => (
        <LobbyPanel key={id} id={id} />
      ))}
    </Suspense>
  );
}

/** For every page but the projector's. */
export function GoToGames() {
  const playerId = usePlayer()?.id;
  const tournaments = useUnfinished(playerId);
  return (
    <Suspense>
      {playerId &&
        tournaments.map(({ id, game }) => <GoToGame key={id} id={id} playerId={playerId} hasGame={Boolean(game)} />)}
    </Suspense>
  );
}
