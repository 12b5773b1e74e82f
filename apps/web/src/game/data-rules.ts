import { isRecord, OutflankError, type GameState } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { asPlayer } from '../session/player';
import { server } from '../session/server';
import { notifyFailure } from '../shell/states';

/** The summaries of a Reversi game's rules that are written as data. There are none until they have loaded. */
export function useRuleSummaries({ id, gameType }: GameState): string[] {
  const { data } = useQuery({
    queryKey: ['game-rules', id],
    queryFn: () => server.games.rules(id),
    enabled: gameType === 'reversi',
    staleTime: Infinity,
  });
  return Object.entries(data?.rules ?? {}).flatMap(([key, rule]) =>
    /^rule(:|$)/.test(key) && isRecord(rule) && typeof rule.summary === 'string' ? rule.summary : [],
  );
}

/** Only the server knows which rule stands in a move's way. The version keeps the move out of any later position. */
export function explainRefusal({ id, version }: GameState, move: string): void {
  asPlayer(({ games }) => games.play(id, move, { expectedVersion: version })).catch((error: unknown) => {
    if (!(error instanceof OutflankError) || error.code !== 'version-conflict') notifyFailure(error);
  });
}
