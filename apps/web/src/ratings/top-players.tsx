import { Anchor, Group, Paper, Text, Title } from '@mantine/core';
import { Link } from 'wouter';
import { leaderboardPath, ratedGamePath } from './paths';
import { useLeaderboard } from './queries';
import { RatingTable } from './rating-table';

/** For a variant's page. */
export function TopPlayers({ variant, playable }: { variant: string; playable: boolean }) {
  const rows = useLeaderboard(variant, 5).data?.pages[0]?.ratings;
  if (!rows || (rows.length === 0 && !playable)) return null;
  const isEmpty = rows.length === 0;
  return (
    <Paper component="section" aria-labelledby="top-players" style={{ overflow: 'hidden' }}>
      <Group justify="space-between" px="md" pt="sm" gap="xs">
        <Title order={2} size="h3" id="top-players">
          Top players
        </Title>
        <Anchor
          component={Link}
          href={(isEmpty ? ratedGamePath : leaderboardPath)(variant)}
          size="sm"
          underline="always"
        >
          {isEmpty ? 'Start a rated game' : 'All ratings'}
        </Anchor>
      </Group>
      {isEmpty ? (
        <Text size="sm" c="dimmed" px="md" pb="sm">
          Nobody has a rating here yet. Finish a rated game to get one.
        </Text>
      ) : (
        <RatingTable label="Top players" rows={rows} />
      )}
    </Paper>
  );
}
