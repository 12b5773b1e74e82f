import { Button, Stack, Text } from '@mantine/core';
import { Link } from 'wouter';
import { usePlayer } from '../../session/player';
import { tournamentPath } from '../path';
import { dueGameOf } from '../rounds';
import { useTournament } from '../use-tournament';
import { describeProspect, explainResult } from '../words';
import { DueGameButton } from './due-game-button';
import type { GameProps } from './tournament-line';

/** In place of a rematch: what the game counted for, and what comes next. */
export function AfterGame({ state, place }: GameProps) {
  const me = usePlayer()?.id;
  const { data, isError } = useTournament(place.id);
  const game = data?.rounds[place.round - 1]?.games.find(({ gameId }) => gameId === state.id);
  // The game ends a moment before the tournament records its result.
  const tournament = game?.result ? data : undefined;
  const explanation = tournament && game && explainResult(tournament, game, me);
  return (
    <Stack gap={6} mt={6}>
      <div aria-live="polite" style={{ overflowWrap: 'anywhere' }}>
        <Text size="sm" fw={600}>
          {explanation}
        </Text>
        <Text size="sm" c={isError ? 'var(--mantine-color-error)' : undefined}>
          {isError ? 'Connection lost. Reconnecting…' : tournament && describeProspect(tournament, me)}
        </Text>
      </div>
      <Stack gap="xs">
        {tournament && <DueGameButton tournament={tournament} />}
        <Button
          component={Link}
          href={`${tournamentPath(place.id)}?view=standings`}
          variant={tournament && dueGameOf(tournament, me) ? 'default' : 'filled'}
        >
          Back to the standings
        </Button>
      </Stack>
    </Stack>
  );
}
