import { Anchor } from '@mantine/core';
import { OutflankError, type GameEvent } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'wouter';
import { server } from '../session/server';
import { Empty, ErrorAlert, QueryView } from '../shell/states';
import { SeatingRoom } from '../tournaments/play/lazy-parts';
import { useSounds } from './sounds';
import { GameScreen } from './game-screen';
import { useLiveGame } from './use-live-game';
import { WaitingRoom } from './waiting-room';

export function GamePage({ id }: { id: string }) {
  // Read once for each visit: from there on, the stream keeps it current.
  const past = useQuery({
    queryKey: ['events', id],
    queryFn: () => server.games.events(id),
    staleTime: Infinity,
    gcTime: 0,
  });
  if (past.error instanceof OutflankError && past.error.status === 404) {
    return (
      <Empty title="There is no such game">
        Check the link, or find it in{' '}
        <Anchor component={Link} href="/" underline="always" inherit>
          the lobby
        </Anchor>
        .
      </Empty>
    );
  }
  return <QueryView query={past}>{(events) => <Game id={id} past={events} />}</QueryView>;
}

function Game({ id, past }: { id: string; past: readonly GameEvent[] }) {
  const [refusal, setRefusal] = useState<unknown>(null);
  const game = useLiveGame(id, past, setRefusal);
  useSounds(game.state);
  if (refusal)
    return <ErrorAlert error={refusal} title="This game cannot be followed" onRetry={() => location.reload()} />;
  if (game.history.steps.length > 0) return <GameScreen game={game} />;
  const { tournament } = game.state;
  return tournament ? <SeatingRoom game={game} place={tournament} /> : <WaitingRoom game={game} />;
}
