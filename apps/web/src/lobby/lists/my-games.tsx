import { Paper, Title } from '@mantine/core';
import type { GameSummary } from '@outflank/client';
import { GameList } from './game-list';
import classes from './lists.module.css';
import { isOnTurn } from './player-status';
import { useGames } from './use-games';

/** Games that wait for the player's move come first, however old, and then the other unfinished ones. */
export function MyGames({ playerId }: { playerId: string }) {
  const all = useGames({ player: playerId, limit: 4 });
  const due = useGames({ turn: playerId });
  const games = [...new Map([...(due.games ?? []), ...(all.games ?? [])].map((game) => [game.id, game])).values()];
  const rank = (game: GameSummary): number => (isOnTurn(game, playerId) ? 0 : game.status === 'ended' ? 2 : 1);
  if (games.length === 0 && !all.isError) return null;
  return (
    <Paper component="section" className={classes.panel}>
      <Title order={2} size="h3" px="md" py="sm">
        My games
      </Title>
      <GameList label="My games" query={due.hasNextPage ? due : all} games={games.sort((a, b) => rank(a) - rank(b))} />
    </Paper>
  );
}
