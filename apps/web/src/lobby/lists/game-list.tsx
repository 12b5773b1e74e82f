import { Box } from '@mantine/core';
import { useForceUpdate, useInterval } from '@mantine/hooks';
import type { GameSummary } from '@outflank/client';
import type { ReactNode } from 'react';
import { namesakes } from '../../session/namesakes';
import { usePlayer } from '../../session/player';
import { ShowMore } from '../../shell/show-more';
import { ErrorAlert, Loading } from '../../shell/states';
import { GameRow } from './game-row';
import classes from './lists.module.css';
import type { GamesQuery } from './use-games';

interface Props {
  readonly label: string;
  readonly query: GamesQuery;
  /** The query's games, as they are to be shown. */
  readonly games: readonly GameSummary[] | undefined;
  readonly empty?: ReactNode;
}

export function GameList({ label, query, games, empty }: Props) {
  // Keeps the games' ages current.
  useInterval(useForceUpdate(), 15_000, { autoInvoke: true });
  const alike = namesakes([usePlayer(), ...(games ?? []).flatMap(({ seats }) => Object.values(seats))]);
  return (
    <>
      {query.isError && (
        <Box p="sm">
          <ErrorAlert error={query.error} onRetry={() => void query.refetch()} />
        </Box>
      )}
      {query.isPending && <Loading />}
      {games?.length === 0 && !query.hasNextPage && empty}
      {games && games.length > 0 && (
        <ul className={classes.list} aria-label={label}>
          {games.map((game) => (
            <GameRow key={game.id} game={game} alike={alike} />
          ))}
        </ul>
      )}
      {query.hasNextPage && (
        <Box p="xs">
          <ShowMore query={query} size="xs" fullWidth />
        </Box>
      )}
    </>
  );
}
