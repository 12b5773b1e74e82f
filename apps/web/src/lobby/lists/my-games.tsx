import { Paper, Title } from '@mantine/core';
import type { GameSummary } from '@outflank/client';
import { LoginInvitation } from '../../session/login-invitation';
import { GameList } from './game-list';
import classes from './lists.module.css';
import { isInvited, isOnTurn } from './player-status';
import { useGames } from './use-games';

/** Games that wait for the player to move or join come first, however old, and then the other unfinished ones. */
export function MyGames({ playerId }: { playerId: string }) {
  const all = useGames({ player: playerId, limit: 4 });
  const due = useGames({ turn: playerId });
  const invited = useGames({ reservedFor: playerId, status: 'waiting' });
  const lists = [due, invited, all];
  const games = [...new Map(lists.flatMap((list) => list.games ?? []).map((game) => [game.id, game])).values()];
  const rank = (game: GameSummary): number =>
    isOnTurn(game, playerId) || isInvited(game, playerId) ? 0 : game.status === 'ended' ? 2 : 1;
  if (games.length === 0 && !all.isError) return null;
  return (
    <Paper component="section" className={classes.panel}>
      <Title order={2} size="h3" px="md" py="sm">
        My games
      </Title>
      <LoginInvitation />
      <GameList
        label="My games"
        query={lists.find(({ hasNextPage }) => hasNextPage) ?? all}
        games={games.sort((a, b) => rank(a) - rank(b))}
      />
    </Paper>
  );
}
