import { isEvent, type GameEvent, type GameState } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { server } from '../session/server';
import type { LiveGame } from './use-live-game';

const RECHECK_MS = 15_000;

const isBetweenPeople = ({ status, seats }: GameState): boolean =>
  status === 'playing' && new Set(Object.values(seats).flatMap((holder) => holder?.id ?? [])).size > 1;

const parentIn = ([created]: readonly GameEvent[]): string | undefined =>
  created && isEvent(created, 'GameCreated') ? created.data.forkedFrom?.gameId : undefined;

async function leadsToGameBetweenPeople(id: string | undefined): Promise<boolean> {
  if (id === undefined) return false;
  const events = await server.games.events(id);
  const state = events.at(-1)?.state;
  return (state !== undefined && isBetweenPeople(state)) || leadsToGameBetweenPeople(parentIn(events));
}

/** False while people still play this game or one that it is forked from, since a bot's move there would be a hint. */
export function useMayAskBots({ state, history }: LiveGame): boolean {
  const parent = parentIn(history.events);
  const ancestors = useQuery({
    queryKey: ['between people', parent],
    queryFn: () => leadsToGameBetweenPeople(parent),
    enabled: parent !== undefined,
    refetchInterval: ({ state: { data } }) => data !== false && RECHECK_MS,
    gcTime: 0,
  });
  return !isBetweenPeople(state) && (parent === undefined || ancestors.data === false);
}
