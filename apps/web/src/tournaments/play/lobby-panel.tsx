import { Anchor, Group, Paper, Stack, Text } from '@mantine/core';
import { Trophy } from 'lucide-react';
import { Link } from 'wouter';
import { usePlayer } from '../../session/player';
import { tournamentPath } from '../path';
import { useTournament } from '../use-tournament';
import { describeProgress, describeProspect, nameOfTournament } from '../words';
import { DueGameButton } from './due-game-button';

/** One of the player's unfinished tournaments. */
export function LobbyPanel({ id }: { id: string }) {
  const me = usePlayer()?.id;
  const { data: tournament, isError } = useTournament(id);
  if (!tournament) return null;
  return (
    <Paper component="section" aria-label="My tournament" p="md">
      <Stack gap={6} align="flex-start" style={{ overflowWrap: 'anywhere' }}>
        <Group gap="xs" wrap="nowrap">
          <Trophy size={18} style={{ flex: 'none' }} />
          <Anchor component={Link} href={tournamentPath(id)} fw={650} underline="always">
            {nameOfTournament(tournament)}
          </Anchor>
        </Group>
        <Text size="sm" role="status">
          {isError
            ? 'Connection lost. Reconnecting…'
            : (describeProspect(tournament, me) ?? describeProgress(tournament))}
        </Text>
        <DueGameButton tournament={tournament} />
      </Stack>
    </Paper>
  );
}
