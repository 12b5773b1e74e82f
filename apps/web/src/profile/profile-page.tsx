import { Paper, Title } from '@mantine/core';
import { OutflankError } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { GameList } from '../lobby/lists/game-list';
import { useGames } from '../lobby/lists/use-games';
import { usePlayer } from '../session/player';
import { PlayerName } from '../session/player-name';
import { server } from '../session/server';
import { Empty, QueryView } from '../shell/states';
import { useTitle } from '../shell/title';
import { PlayerRatings } from './player-ratings';
import classes from './profile.module.css';

export function ProfilePage({ id }: { id: string }) {
  const me = usePlayer();
  const query = useQuery({ queryKey: ['player', id], queryFn: () => server.players.get(id) });
  useTitle(isolated(query.data?.name ?? 'Player'));
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  if (query.error instanceof OutflankError && query.error.status < 429)
    return <Empty title="There is no such player">Check the link.</Empty>;
  if (query.data?.name === null)
    return <Empty title="This player was erased">Their games stay, without their name.</Empty>;
  return (
    <QueryView query={query}>
      {(player) => (
        <article className={classes.page}>
          <Title order={1} className={classes.heading}>
            <PlayerName player={player} tag />
          </Title>
          <PlayerRatings playerId={id} isMe={me?.id === id} />
          <PlayerGames playerId={id} />
        </article>
      )}
    </QueryView>
  );
}

function PlayerGames({ playerId }: { playerId: string }) {
  const query = useGames({ player: playerId });
  return (
    <Paper component="section" aria-labelledby="games" style={{ overflow: 'hidden' }}>
      <Title order={2} size="h3" id="games" px="md" py="sm">
        Games
      </Title>
      <GameList
        label="Games"
        query={query}
        games={query.games}
        empty={<Empty title="No games to show">An unlisted game shows only to its own players.</Empty>}
      />
    </Paper>
  );
}
